import type { Step } from "../format/problem.ts";
import type { Clash } from "./mergeValues.ts";

/** Such as `buildings["bakery"].at`. */
export const keyPathOf = (path: readonly Step[]): string =>
  path
    .map((step) => (typeof step === "object" ? `[${JSON.stringify(step.id)}]` : `.${step}`))
    .join("")
    .slice(1);

export function causeOfClash({ base, ours, theirs }: Clash): string {
  if (ours !== undefined && theirs !== undefined) return "both sides changed it";
  const [has, lacks] = ours === undefined ? ["their", "our"] : ["our", "their"];
  return base === undefined ? `only ${has} side has it` : `${has} side changed it, and ${lacks} side deleted it`;
}
