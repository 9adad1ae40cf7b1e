/** A hash and a smooth noise without sines or textures, which are slow where rendering is done in software. */
export const NOISE_GLSL = /* glsl */ `
  float scatter(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
  }
  float mottle(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = smoothstep(0.0, 1.0, p - cell);
    return mix(
      mix(scatter(cell), scatter(cell + vec2(1.0, 0.0)), t.x),
      mix(scatter(cell + vec2(0.0, 1.0)), scatter(cell + 1.0), t.x),
      t.y);
  }`;

/** The shade of staggered blocks, one to a unit of `p`. It evens out to 1 where a block is about a pixel. */
export const BLOCKS_GLSL = /* glsl */ `
  float blocks(vec2 p, vec2 joint, float jointDepth, float variety, float stagger) {
    vec2 pixel = fwidth(p) + 1e-5;
    p.x += floor(p.y) * stagger;
    vec2 toEdge = 0.5 - abs(fract(p) - 0.5);
    vec2 shown = 1.0 - smoothstep(0.25, 0.9, pixel);
    vec2 line = clamp((joint - toEdge) / pixel + 0.5, 0.0, 1.0) * min(2.0 * joint / pixel, 1.0) * shown;
    return 1.0 + (scatter(floor(p)) - 0.5) * variety * min(shown.x, shown.y) - max(line.x * shown.y, line.y) * jointDepth;
  }`;
