// The files of the addon's live/ folder that follow from the core.
import { kitFileName, kitJson } from "../../shared/export/liveFiles.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { styleSchema } from "../../shared/format/style.ts";
import { BUILT_IN_STYLES } from "../../shared/layout/builtIn.ts";
import { FORMS, MOST_ROOM, ROLES, ROOM_STEP } from "../../shared/live/cable.ts";
import { LIVE_VERSION, TABLE_COLUMNS } from "../../shared/live/cableTables.ts";
import { CHUNK_QUADS, LONGEST_STUB, MOST_STRETCH, TEXTURE_WIDTH } from "../../shared/live/kit.ts";
import { DETAIL_DISTANCE, LIVE_TEXTURES, LIVE_UNIFORMS, LIVE_VERTEX } from "../../shared/live/liveShader.ts";
import { BLAST_SECONDS, DOWN_AFTER, MOST_BLASTS } from "../../shared/live/motion.ts";
import { PULLED_STEP } from "../../shared/live/pulled.ts";
import { SHADER_UNIFORMS } from "../../shared/shader/body.ts";
import { memoizeLast } from "../../shared/util/memoizeLast.ts";
import { cableShader } from "./cableShader.ts";
import { constantsScript } from "./constantsScript.ts";

const HEAD = `${LIVE_TEXTURES.map((name) => `uniform highp sampler2D ${name} : filter_nearest;`).join("\n")}
${LIVE_VERTEX}`;

/** The bent vertex goes into the built-ins, so the rest of the stage is the baked one. */
const BENDING = /* glsl */ `
  vec3 bent_at;
  vec3 bent_normal;
  vec4 bent_color;
  vec4 bent_uvs;
  float bent_power;
  vec4 from_eye = vec4(MODELVIEW_MATRIX[3].xyz, 0.0) * MODELVIEW_MATRIX;
  vec3 eye = -from_eye.xyz / dot(MODELVIEW_MATRIX[0].xyz, MODELVIEW_MATRIX[0].xyz);
  bool is_drawn = sw_bend(INSTANCE_ID, VERTEX.xy, eye, bent_at, bent_normal, bent_color, bent_uvs, bent_power);
  sw_power = bent_power;
  VERTEX = bent_at;
  NORMAL = bent_normal;
  COLOR = bent_color;
  UV = bent_uvs.xy;
  UV2 = bent_uvs.zw;
  if (is_drawn) {`;

const liveShader = (pass: Parameters<typeof cableShader>[0]): string =>
  cableShader(pass)
    .replace(SHADER_UNIFORMS, LIVE_UNIFORMS)
    .replace(/void vertex\(\) \{(.*?)\n\}\n/s, (_, baked) => `${HEAD}\nvoid vertex() {${BENDING}${baked}\n  }\n}\n`);

/** The camera of a shadow's pass is the light's, but detail must follow the player's. */
const LIT_FROM_VIEWER = "sw_bend(INSTANCE_ID, VERTEX.xy, (inverse(MODEL_MATRIX) * MAIN_CAM_INV_VIEW_MATRIX[3]).xyz,";

/** For a row that has no kit. The shader gives it the row's radius and colour. */
const TUBE = styleSchema.parse({ id: "tube", sides: 4 });

export const liveFiles = memoizeLast((): ProjectFile[] => [
  { path: "live/cable.gdshader", text: liveShader("solid") },
  {
    path: "live/shadow.gdshader",
    text: liveShader("shadow").replace("sw_bend(INSTANCE_ID, VERTEX.xy, eye,", LIT_FROM_VIEWER),
  },
  { path: "live/sprites.gdshader", text: liveShader("sprites") },
  ...[...BUILT_IN_STYLES, TUBE].map((style) => ({ path: `live/kits/${kitFileName(style)}`, text: kitJson(style) })),
  {
    path: "live/constants.gd",
    text: constantsScript("Numbers that live cells share with Spanwright.", {
      VERSION: [LIVE_VERSION, "Of the live files and kits that the addon reads."],
      TABLE_COLUMNS: [TABLE_COLUMNS, "The numbers in a row of each of a live file's tables."],
      FORMS: [FORMS, "The names of the forms."],
      ROLES: [ROLES, "The names of the roles."],
      BUILT_IN_STYLES: [BUILT_IN_STYLES.map(({ id }) => id), "The styles whose kits the addon carries."],
      PLAIN_STYLE: [TUBE, "A row that asks for nothing."],
      TEXTURE_WIDTH: [TEXTURE_WIDTH, "Of each table on the graphics card, in texels."],
      CHUNK_QUADS: [CHUNK_QUADS, "One instance draws this many pairs of triangles."],
      MOST_STRETCH: [MOST_STRETCH, "A kit's piece is stretched by no more than this."],
      LONGEST_STUB: [LONGEST_STUB, "A stub of up to this many metres is drawn with its frayed end."],
      ROOM_STEP: [ROOM_STEP, "The free space round a cable is counted in steps of this many metres."],
      MOST_ROOM: [MOST_ROOM, "The most metres that it counts."],
      DETAIL_DISTANCE: [DETAIL_DISTANCE, "The usual metres at which a cable loses its hangers and sides."],
      PULLED_STEP: [PULLED_STEP, "Metres between the points of a stretch that a knot has pulled."],
      DOWN_AFTER: [DOWN_AFTER, "Seconds after a cut at which both halves are down."],
      BLAST_SECONDS: [BLAST_SECONDS, "For how long a blast swings a cable."],
      MOST_BLASTS: [MOST_BLASTS, "How many blasts do so at once."],
    }),
  },
]);
