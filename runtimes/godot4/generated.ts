// The addon's files that follow from the core, so that Godot cannot drift from the editor.

import { MODEL_GLOW } from "../../shared/art/modelGlows.ts";
import { NEWEST_EXPORT_VERSION } from "../../shared/export/exportVersion.ts";
import { STATES } from "../../shared/format/cell.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { mix32 } from "../../shared/geometry/hash.ts";
import { GLOW_FADE, GLOW_HANDICAP, GLOW_MERGING, GLOW_RANGE, MOST_GLOW_LIGHTS } from "../../shared/mesh/glows.ts";
import { SHADER_COMMON, SHADER_UNIFORMS } from "../../shared/shader/body.ts";
import { ALONG_PER_METRE, KIND, MOST_ALONG, UV_BIAS } from "../../shared/shader/layout.ts";
import * as sparks from "../../shared/shader/sparks.ts";
import { MOST_LIGHTS } from "../../shared/shapes/liveEnds.ts";
import { ART_FILES } from "./artFiles.ts";
import { cableShader } from "./cableShader.ts";
import { type Constants, constantsScript } from "./constantsScript.ts";
import { HARBOUR_CONSTANTS, HARBOUR_FILES } from "./harbourFiles.ts";
import { liveFiles } from "./liveFiles.ts";
import { NEAR_BRACKET_SHADER } from "./nearBracketShader.ts";
import { stringingFiles } from "./stringingFiles.ts";

const HASH_SHADER = /* glsl */ `shader_type canvas_item;
// Draws 2,048 hashes on 256 by 256 pixels, each as 32 black or white bits.

${SHADER_UNIFORMS}${SHADER_COMMON}
void fragment() {
  int x = int(UV.x * 256.0);
  int index = int(UV.y * 256.0) * 8 + (x >> 5);
  uint hash = sw_spark_hash((index * 7919) & 65535, index * 48271);
  COLOR = vec4(vec3(float((hash >> uint(x & 31)) & uint(1))), 1.0);
}
`;

const CONSTANTS: Constants = {
  FORMAT_VERSION: [NEWEST_EXPORT_VERSION, "The newest export that the addon reads."],
  STATES: [STATES, "The states that cables can be in."],
  STEPS_PER_SECOND: [sparks.STEPS_PER_SECOND, "Sparks change this often."],
  BURST_BELOW: [sparks.BURST_BELOW, "A step is a burst if the high half of its hash is less than this."],
  LIGHT_RANGE: [sparks.LIGHT_RANGE, "Of a live end's light, in metres."],
  LIGHT_LIFT: [sparks.LIGHT_LIFT, "Metres from a live end up to its light."],
  MOST_LIGHTS: [MOST_LIGHTS, "No more of a cell's live ends have a light."],
  GLOW_RANGE: [GLOW_RANGE, "Of a glow's light, in metres."],
  GLOW_FADE: [GLOW_FADE, "Metres of the camera's way over which a glow's light fades."],
  GLOW_HANDICAP: [GLOW_HANDICAP, "For the light budget, a glow counts as this many times as far away as it is."],
  GLOW_MERGING: [
    { ...GLOW_MERGING, ...MODEL_GLOW },
    "How glowing cables become points of light, and those become a game's lights.",
  ],
  MOST_GLOW_LIGHTS: [MOST_GLOW_LIGHTS, "No more of a cell's glows have a light."],
  UV_BIAS: [UV_BIAS, "A vertex's UV components are integers less this."],
  KIND: [KIND, "What a vertex can belong to."],
  ALONG_PER_METRE: [ALONG_PER_METRE, "A vertex counts its distance along its cable in these."],
  MOST_ALONG: [MOST_ALONG, "The most metres that it can count."],
};

function knownHash(_: unknown, index: number): number[] {
  const [phase, step] = [mix32(index) >>> 16, index ** 5];
  return [phase, step, sparks.sparkHash(phase, step), Number(sparks.lightLevel(phase, step, false).toFixed(5))];
}

export function generatedFiles(): ProjectFile[] {
  const expected: Constants = {
    UV_BIAS: CONSTANTS.UV_BIAS,
    SPARK_KIND: [KIND.spark, "The kind of a spark's vertices."],
    HASHES: [Array.from({ length: 64 }, knownHash), "Rows of a phase, a step, their hash and their light's level."],
  };
  return [
    { path: "cable.gdshader", text: cableShader("solid") },
    { path: "shadow.gdshader", text: cableShader("shadow") },
    { path: "sprites.gdshader", text: cableShader("sprites") },
    {
      path: "constants.gd",
      text: constantsScript("Numbers that the addon shares with Spanwright.", { ...CONSTANTS, ...HARBOUR_CONSTANTS }),
    },
    ...HARBOUR_FILES,
    ...liveFiles(),
    ...stringingFiles(),
    ...ART_FILES,
    { path: "art/near_bracket.gdshader", text: NEAR_BRACKET_SHADER },
    { path: "self_test/hash.gdshader", text: HASH_SHADER },
    { path: "self_test/expected.gd", text: constantsScript("What the self-test must find.", expected) },
  ];
}
