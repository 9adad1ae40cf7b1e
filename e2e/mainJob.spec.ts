import { test } from "./support/editor.ts";
import { doTheMainJob } from "./support/mainJob.ts";

test("a designer strings the sample street, saves it, reopens it and exports it", ({ launch, scratch }) =>
  doTheMainJob(launch, scratch));
