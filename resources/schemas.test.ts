// `npm run schemas` writes the published copies again.
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { readFolder } from "../node/readFolder.ts";
import { cellFileSchema } from "../shared/export/cellFileSchema.ts";
import { cellJson } from "../shared/export/cellJson.ts";
import { jsonSchemaFile, projectSchemaFiles, SCHEMA_FOLDER } from "../shared/format/jsonSchemas.ts";
import { readProject } from "../shared/format/readProject.ts";
import { planSave, printProject } from "../shared/format/writeProject.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { facingWalls } from "../shared/testing/build.ts";

const files = [...projectSchemaFiles(), jsonSchemaFile("exported-cell", cellFileSchema)];
const ajv = new Ajv({ keywords: ["allowComments", "allowTrailingCommas"], strictTuples: false });
for (const { path, text } of files) ajv.addSchema(JSON.parse(text), path);
const faults = (name, text) => (ajv.validate(`${name}.schema.json`, JSON.parse(text)) ? "" : ajv.errorsText());
const SAMPLES = join(import.meta.dirname, "samples");

test.each(files)("the published $path is current; if not, run `npm run schemas`", async ({ path, text }) => {
  await expect(text).toMatchFileSnapshot(`schemas/${path}`);
});

test.each(readdirSync(SAMPLES))("the files of %s and its export are valid", async (sample) => {
  const read = await readFolder(join(SAMPLES, sample));
  for (const { path, text } of read.files) expect(faults(path.replace(/s\/.*|\.json/, ""), text), path).toBe("");

  const { project } = readProject(read.files);
  const text = cellJson(buildCell(project, project.cells[0]), { points: true });
  expect(faults("exported-cell", text)).toBe("");
  // Parsing drops each key that the schema does not describe.
  expect(cellFileSchema.parse(JSON.parse(text))).toEqual(JSON.parse(text));
});

test("a wrong value is caught", () => {
  const [cell] = facingWalls(20, 10).cells;
  expect(faults("cell", JSON.stringify({ ...cell, mess: 2 }))).toContain("mess must be <= 1");
  expect(faults("exported-cell", JSON.stringify(cell))).toContain("origin");
});

test("a new file points at its schema in the project, and a file that a user wrote never gains the key", () => {
  const project = facingWalls(20, 10);
  const printed = printProject(project);
  expect(printed).toHaveLength(4);
  for (const { path, text } of printed) {
    const target = posix.join(posix.dirname(path), JSON.parse(text).$schema);
    expect(posix.dirname(target)).toBe(SCHEMA_FOLDER);
    expect(posix.basename(target)).toBe(`${path.replace(/s\/.*|\.json/, "")}.schema.json`);
    expect(faults(posix.basename(target, ".schema.json"), text)).toBe("");
  }
  expect(readProject(printed).problems).toEqual([]);

  const byHand = readProject(printed.map(({ path, text }) => ({ path, text: text.replace(/.*\$schema.*\n/, "") })));
  const { changes } = planSave(byHand, { ...project, name: "Other", cells: [{ ...project.cells[0], seed: 2 }] });
  expect(changes.map(({ text }) => text.includes("$schema"))).toEqual([false, false]);
});
