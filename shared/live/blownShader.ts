import { GIVE_STEP } from "../shader/instanced.ts";
import { UV_BIAS } from "../shader/layout.ts";
import { LIVE_PUSH } from "./liveShader.ts";

/** What a live cell's wind and blasts move an instance by, which is what they move its cable by. A baked one has none. */
export const BLOWN_VERTEX = /* glsl */ `${LIVE_PUSH}
vec3 sw_blown(vec4 motion, vec3 at) {
  int bits = int(floor(motion.x + ${UV_BIAS}.5));
  float weight = float((bits >> 1) & 63) / 63.0;
  if (weight <= 0.0) { return vec3(0.0); }
  int phase = int(floor(motion.z + ${UV_BIAS}.5)) + 4096 * (int(floor(motion.w + ${UV_BIAS}.5)) & 15);
  vec3 push = sw_push(at, float(phase) / 65536.0) * weight;
  return push * min(1.0, ${GIVE_STEP} * float(bits >> 7) / max(length(push), 0.000001));
}
`;
