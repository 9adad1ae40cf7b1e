// Prints the megabytes that a town of so many blocks holds, from its documents to its slack mesh.
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";

function megabytesInUse(): number {
  if (!globalThis.gc) throw new Error("Run it with --expose-gc.");
  // The second frees the buffers that the first found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

function strung(blocks: number): unknown {
  const town = referenceStreet(blocks);
  const built = buildCell(town, town.cells[0]);
  return [town, built, built.mesh("slack")];
}

const blocks = Number(process.argv[2]);
// Compiled code and the mesher's spare workspace are then there already, and do not pad the smaller town.
const kept = [strung(blocks)];
const before = megabytesInUse();
kept.push(strung(blocks));
console.log(megabytesInUse() - before);
