import { styleSchema } from "../format/style.ts";
import { facingWalls } from "./build.ts";

/** One thick cable 4 m up, from x = 0 to 20, that swings widely and is one red strip of light. */
export function glowingCable(style = {}) {
  const cables = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }];
  const glow = { strength: 8, share: 1, length: 30, gap: 0.2, color: "#ff0000" };
  return {
    ...facingWalls(20, 4, { id: "glow", mess: 0, cables }),
    styles: [styleSchema.parse({ id: "plain", radius: 0.08, sides: 6, sway: 1, glow, ...style })],
  };
}
