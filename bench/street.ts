import { round } from "../shared/geometry/vector.ts";
import { raceStreet } from "./streetRace.ts";

const { ms, baselineMs, coldMs, cables, triangles } = raceStreet();
console.log(
  `${ms.toFixed(2)} ms warm, ${coldMs.toFixed(0)} ms cold: ${(baselineMs / ms).toFixed(1)} times the baseline's speed`,
);
if (process.argv.includes("--json")) {
  console.log(JSON.stringify({ ms: round(ms, 3), baselineMs: round(baselineMs, 3), cables, triangles }));
}
