import { isBurst, STEPS_PER_SECOND } from "../../shared/shader/sparks.ts";

/** The first play time at which both lights of an exported cell's broken state flash. */
export function timeOfBursts({ liveEnds }) {
  const lit = liveEnds.filter(({ state, light }) => light && state === "broken");
  return [...Array(100).keys()].find((step) => lit.every(({ phase }) => isBurst(phase, step))) / STEPS_PER_SECOND;
}
