// Shows why `writeGlb` copies the vertices itself, and does not leave that to glTF Transform.
import { Document, WebIO } from "@gltf-transform/core";
import { addPrimitive } from "../shared/export/gltfWriter.ts";
import { writeGlb } from "../shared/export/writeGlb.ts";
import { STATES } from "../shared/format/cell.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { median } from "./measure.ts";
import { row } from "./table.ts";

const [WARM_UP, ROUNDS] = [4, 16];
const street = referenceStreet();
const built = buildCell(street, street.cells[0]);

async function timeOf(write: (document: Document) => Promise<unknown>): Promise<number> {
  const document = new Document();
  const material = document.createMaterial();
  for (const state of STATES) document.createMesh().addPrimitive(addPrimitive(document, built.mesh(state), material));
  const start = performance.now();
  await write(document);
  return performance.now() - start;
}

const [ours, library]: number[][] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  ours.push(await timeOf(writeGlb));
  // The library is spared the snapping, which it would also need.
  library.push(await timeOf((document) => new WebIO().writeBinary(document)));
}
const warm = (times: number[]): number => median(times.slice(WARM_UP));
console.table([row("writeGlb, and glTF Transform's writer", "ms", warm(ours), warm(library), "")]);
