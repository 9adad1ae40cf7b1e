import { z } from "zod";
import { newId } from "../util/ids.ts";
import { id, listWithIds } from "./fields.ts";
import { modelPath } from "./recipe.ts";
import { version2 } from "./versions.ts";

export const BODIES = ["tube", "rope", "chain"] as const;

export const picturePath = z
  .string()
  .regex(
    /^models(\/(?!\.\.?\/)[^/\\]+)+\.([pP][nN][gG]|[jJ][pP][eE]?[gG])$/,
    'expected a PNG or JPEG file under models/, such as "models/hemp.png"',
  );

export const isPictureFile = (name: string): boolean => /\.(png|jpe?g)$/i.test(name);

export const STYLE_EXTENSION = "swstyle";
export const isStyleFile = (name: string): boolean => name.toLowerCase().endsWith(`.${STYLE_EXTENSION}`);

export const MOST_OTHER_MODELS = 8;

const fraction = z.number().min(-1).max(2);
const hook = z
  .tuple([fraction, fraction, fraction])
  .describe("Where it is held, as three fractions of the model's box. By default its top, or a bracket's back.");
const turn = z.number().min(-360).max(360).describe("Degrees about its upright axis. At 0 its X runs along the cable.");
const weight = z.number().min(0).max(100).describe("How often it is picked among its row's models; 1 by default.");

const modelUseSchema = z.object({ model: modelPath, hook: hook.optional(), turn: turn.optional() });

const otherModelSchema = modelUseSchema.extend({
  weight: weight.optional(),
  size: z.number().min(0.02).max(1.5).optional().describe("Its height in metres, in place of the row's."),
});

export const bracketModelFields = {
  model: version2(modelPath.describe('The glTF file, for the kind "model". `size` is its height.')).optional(),
  hook: version2(hook).optional(),
  turn: version2(turn).optional(),
};

export const hangerModelFields = {
  ...bracketModelFields,
  weight: version2(weight).optional(),
  otherModels: version2(
    z.array(otherModelSchema).max(MOST_OTHER_MODELS).describe("Models that share the row."),
  ).optional(),
};

export const artStyleFields = {
  body: version2(z.enum(BODIES).default("tube")).describe("What the cable and its strands are made of."),
  texture: version2(picturePath.describe("Its width runs along the cable, and its height once round.")).optional(),
  normalMap: version2(picturePath.describe("Laid like the texture. Green is up, as in glTF.")).optional(),
  textureLength: version2(
    z.number().min(0.005).max(100).describe("Metres of cable to one copy. By default its pixels are square."),
  ).optional(),
};

export const MOST_HUNG_BY_HAND = 32;

const handHungSchema = modelUseSchema.extend({
  id,
  along: z.number().min(0).max(1).default(0.5).describe("From 0 at `from` to 1 at `to`."),
  size: z.number().min(0.02).max(3).default(0.6).describe("Its height in metres."),
});

export const artCableFields = {
  hangers: version2(listWithIds(handHungSchema).max(MOST_HUNG_BY_HAND).describe("Models hung by hand.")).optional(),
};

/** A model, and how it is held. */
export type ModelUse = z.infer<typeof modelUseSchema>;
export type OtherModel = z.infer<typeof otherModelSchema>;
export type HandHung = z.infer<typeof handHungSchema>;

export const newHandHung = (model: string): HandHung =>
  handHungSchema.parse({ id: newId(model.replace(/^.*\/|\.\w+$/g, "")), model });
