import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Document, NodeIO } from "@gltf-transform/core";
import { BufferAttribute, BufferGeometry } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { flatten, rootNodes } from "../shared/models/flatten.ts";
import { trianglesOfModel } from "../shared/models/modelTriangles.ts";
import { times } from "../shared/util/times.ts";
import { city } from "./city.ts";
import { median, processorMs } from "./measure.ts";
import { row } from "./table.ts";

/** Of 1,000 triangles each. */
const [SMALL, LARGE] = [30, 300];
/** One round's ratio can be twice another's. */
const ROUNDS = 5;

interface Run {
  ms: number;
  megabytes: number;
  cables: number;
  sceneMegabytes: number;
  modelsMegabytes: number;
}

async function imported(document: Document): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), "spanwright-"));
  const [scene, project] = [join(folder, "city.glb"), join(folder, "project")];
  try {
    await new NodeIO().write(scene, document);
    mkdirSync(project);
    writeFileSync(join(project, "spanwright.json"), '{ "version": 1, "name": "City" }');
    const program = join(dirname(process.argv[1]), "levelRun.js");
    const run = JSON.parse(execFileSync(process.execPath, [program, scene, project], { encoding: "utf8" }));
    const files = readdirSync(join(project, "models"), { recursive: true }).map((name) =>
      statSync(join(project, "models", String(name))),
    );
    const bytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    return { ...run, sceneMegabytes: statSync(scene).size / 2 ** 20, modelsMegabytes: bytes / 2 ** 20 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function indexingTime(document: Document): number {
  const { positions, indices } = trianglesOfModel(flatten(rootNodes(document)));
  const runs = times(5, () => {
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices.slice(), 1));
    geometry.setAttribute("position", new BufferAttribute(positions, 3));
    const start = processorMs();
    new MeshBVH(geometry);
    return processorMs() - start;
  });
  return median(runs);
}

const middling = (runs: Run[]): Run => ({
  ...runs[0],
  ms: median(runs.map(({ ms }) => ms)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
});

/** A city is read, imported, saved and strung in a fresh process, against the library's time to index it. Both are processor time. */
export async function levelRows(): Promise<object[]> {
  const [village, document] = [city(SMALL), city(LARGE)];
  const rounds: { small: Run; large: Run; indexMs: number }[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({ small: await imported(village), large: await imported(document), indexMs: indexingTime(document) });
  }
  const [small, large] = [middling(rounds.map(({ small }) => small)), middling(rounds.map(({ large }) => large))];
  return [
    row(
      `indexing 300,000 triangles, and importing and stringing them (${large.cables} cables)`,
      "ms",
      median(rounds.map(({ indexMs }) => indexMs)),
      large.ms,
      "at most 30",
    ),
    row("a level of 30,000 triangles, and of 300,000", "ms", small.ms, large.ms, "at most 12"),
    row("memory for 30,000 triangles, and 300,000", "MB", small.megabytes, large.megabytes, "at most 12"),
    row("a scene, and models/ after its import", "MB", large.sceneMegabytes, large.modelsMegabytes, "at most 2"),
  ];
}
