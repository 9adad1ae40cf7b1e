import { levelRows } from "./levelRace.ts";

console.table(await levelRows());
