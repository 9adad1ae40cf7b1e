import { z } from "zod";
import { color, id, listWithIds, name, point3 } from "./fields.ts";

export const HARBOUR_LIMITS = {
  seas: 16,
  cubesAlongSide: 1_024,
  winches: 256,
  hits: 256,
  /** Metres of rope. */
  rope: 500,
} as const;

const between = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);

/** A sea has a whole number of cubes along each side. */
export const cubesAlong = (side: number, cubeSize: number): number => Math.max(1, Math.round(side / cubeSize));

export const seaSchema = z
  .object({
    id,
    name,
    at: point3.describe("The middle of the rectangle, at the level of calm water."),
    size: z.tuple([between(0.1, 100_000), between(0.1, 100_000)]).describe("Metres along x and z."),
    cubeSize: between(0.05, 100).default(1),
    waveSize: z
      .tuple([between(0, 2), between(0, 20), between(0, 2)])
      .default([0.07, 0.4, 0.07])
      .describe("x and z scale the noise, so smaller makes longer waves. y is their height in metres."),
    velocity: z
      .tuple([between(-10, 10), between(-10, 10)])
      .default([0.2, 0.12])
      .describe("What a second adds to the noise's x and z."),
    color: color.default("#1f7f9c"),
    transparency: between(0, 1).default(0.15),
    basin: between(0, 1_000)
      .default(3)
      .describe("The ground is cut away to this many metres under the water's level. 0 leaves the ground alone."),
  })
  .superRefine(({ size, cubeSize }, context) => {
    const [columns, rows] = size.map((side) => cubesAlong(side, cubeSize));
    if (!(cubeSize > 0) || Math.max(columns, rows) <= HARBOUR_LIMITS.cubesAlongSide) return;
    const message = `this sea is ${columns} by ${rows} cubes, but the limit is ${HARBOUR_LIMITS.cubesAlongSide} a side; make it smaller or its cubeSize larger`;
    context.addIssue({ code: "custom", path: ["size"], message });
  });

const ropeLength = between(0.1, HARBOUR_LIMITS.rope);

export const winchSchema = z
  .object({
    id,
    name,
    building: id.optional().describe("What carries the winch. `at` is then in that building's own frame."),
    at: point3.describe("The top of the rope."),
    length: ropeLength.default(5).describe("The rope's rest length when play begins."),
    minLength: ropeLength.default(1),
    maxLength: ropeLength.default(20),
    speed: between(0.01, 20).default(2).describe("Metres of rope a second."),
    load: between(0.1, 1_000_000).default(100).describe("Kilograms."),
    loadRadius: between(0.1, 10).default(0.4),
    ropeRadius: between(0.001, 0.5).default(0.02),
    density: between(0, 25_000).default(7_750).describe("The rope's kilograms a cubic metre."),
    stretch: between(0.001, 5).default(0.01).describe("Metres that the rope stretches under its load and itself."),
    dampingShare: between(0, 10).default(0.8).describe("Damping, as a multiple of the stiffness."),
  })
  .superRefine(({ length, minLength, maxLength }, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    if (minLength > maxLength) refuse("minLength", `must be at most maxLength, ${maxLength}, but is ${minLength}`);
    else if (length > 0 && (length < minLength || length > maxLength)) {
      refuse("length", `must be from minLength to maxLength, ${minLength} to ${maxLength}, but is ${length}`);
    }
  });

export const floatSchema = z.object({
  length: between(0.01, 1_000).describe("Metres from the back of the cross to its front, along the building's z."),
  width: between(0.01, 1_000),
  tiltSeverity: between(0, 1).default(1),
  draft: between(-100, 100).default(0).describe("Metres that the building's base lies under the water."),
});

const hitSchema = z.object({
  at: point3.describe("In the building's own frame."),
  normal: point3
    .refine((normal) => Math.hypot(...normal) > 1e-6, "a normal cannot be [0, 0, 0]")
    .describe("Out of the surface. The dent goes the other way."),
  strength: between(0, 1).default(1).describe("The dent's depth, as a share of maxDeformDelta."),
});

export const dentSchema = z.object({
  radius: between(0.05, 20).default(0.5),
  maxDeformDelta: between(0, 20).default(1).describe("The furthest that any vertex is pushed, in metres."),
  hits: z.array(hitSchema).max(HARBOUR_LIMITS.hits).default([]).describe("The dents that are kept."),
});

/** The harbour's keys of a placed building. */
export const harbourBuildingFields = { float: floatSchema.optional(), dent: dentSchema.optional() };

/** The harbour's keys of a cell. */
export const harbourCellFields = {
  seas: listWithIds(seaSchema).max(HARBOUR_LIMITS.seas).optional(),
  winches: listWithIds(winchSchema).max(HARBOUR_LIMITS.winches).optional(),
};

export type Sea = z.infer<typeof seaSchema>;
export type Winch = z.infer<typeof winchSchema>;
export type Float = z.infer<typeof floatSchema>;
export type Hit = z.infer<typeof hitSchema>;
export type Dent = z.infer<typeof dentSchema>;
