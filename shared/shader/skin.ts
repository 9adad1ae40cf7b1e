// Paints a texture, a rope's twist or a far chain's links on a cable. It works out the way along the cable and the angle
// round it from one pixel to the next, so the mesh needs no more data. The same GLSL serves WebGL 2 and Godot 4.

/** In radii of the cable: the length of one turn of a rope, then a link's pitch, its width and its wire's thickness. */
export const ROPE_LAY = 10;
export const LINK_PITCH = 4;
export const LINK_WIDTH = 3;
export const LINK_WIRE = 0.85;
export const ROPE_STRANDS = 3;
/** How bright a rope is in its grooves, and how steeply its strands are rounded. */
export const GROOVE = 0.3;
export const RIDGE = 0.9;

export const SKIN_UNIFORMS = {
  sw_skin_painted: 0,
  sw_skin_bumped: 0,
  sw_skin_repeat: 1,
  sw_skin_twist: 0,
  sw_skin_links: 0,
  sw_skin_hidden: 0,
};

const float = (value: number): string => value.toFixed(5);

/** The engine declares the samplers `sw_skin_map` and `sw_skin_bumps`, and converts the colours of neither. */
export const SKIN_FRAGMENT = /* glsl */ `
${Object.keys(SKIN_UNIFORMS)
  .map((name) => `uniform float ${name};`)
  .join("\n")}

// seen, up and normal are in the camera's space. Gives false where real links are drawn in the tube's place.
bool sw_skin(vec3 seen, vec3 up, vec4 look, inout vec3 albedo, inout vec3 normal) {
  float along = look.y;
  vec3 step_x = dFdx(seen);
  vec3 step_y = dFdy(seen);
  vec2 along_step = vec2(dFdx(along), dFdy(along));
  vec3 face = cross(step_x, step_y);
  vec3 onward = (cross(step_y, face) * along_step.x + cross(face, step_x) * along_step.y) / max(dot(face, face), 1e-30);
  vec3 forward = normalize(onward + vec3(0.0, 0.0, 0.000001));
  vec3 side = normalize(cross(forward, up) + vec3(0.0001, 0.0, 0.0));
  float around = atan(dot(normal, cross(forward, side)), dot(normal, side)) / 6.2831853;
  vec2 around_step = vec2(dFdx(around), dFdy(around));
  around_step = around_step - floor(around_step + 0.5) + along_step * sw_skin_twist;
  // What hangs on a cable is all at one place along it.
  bool is_cable = look.x < 0.5 && dot(onward, onward) > 0.05;
  if (is_cable) {
    vec2 uv = vec2(along * sw_skin_repeat, around + along * sw_skin_twist);
    vec2 uv_x = vec2(along_step.x * sw_skin_repeat, around_step.x);
    vec2 uv_y = vec2(along_step.y * sw_skin_repeat, around_step.y);
    vec3 bump = vec3(0.0, 0.0, 1.0);
    if (sw_skin_painted > 0.5) { albedo = pow(textureGrad(sw_skin_map, uv, uv_x, uv_y).rgb, vec3(2.2)); }
    if (sw_skin_bumped > 0.5) {
      bump.xy = 2.0 * textureGrad(sw_skin_bumps, uv, uv_x, uv_y).xy - 1.0;
      bump.z = sqrt(max(0.01, 1.0 - dot(bump.xy, bump.xy)));
    }
    if (sw_skin_twist > 0.0) {
      float strand = 3.1415927 * fract(${float(ROPE_STRANDS)} * uv.y);
      float sharp = 1.0 - smoothstep(0.25, 0.7, ${float(ROPE_STRANDS)} * length(around_step));
      albedo = albedo * mix(${float(GROOVE)}, 1.0, mix(0.76, sqrt(max(sin(strand), 0.0)), sharp));
      bump.y = bump.y + ${float(RIDGE)} * cos(strand) * sharp;
      forward = normalize(forward - cross(forward, normal) * ${float((2 * Math.PI) / ROPE_LAY)});
    }
    if (sw_skin_links > 0.0) {
      float sharp = 1.0 - smoothstep(0.3, 0.9, sw_skin_links * length(along_step));
      albedo = albedo * (0.7 + 0.45 * sharp * cos(3.1415927 * along * sw_skin_links));
    }
    normal = normalize(forward * bump.x - cross(forward, normal) * bump.y + normal * bump.z);
  }
  return !(is_cable && length(seen) < sw_skin_hidden);
}
`;
