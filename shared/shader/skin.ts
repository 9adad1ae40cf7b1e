// Paints a texture, a rope's twist or a far chain's links on a cable. It works out the way along the cable and the angle
// round it from one pixel to the next, so the mesh needs no more data. The same GLSL serves WebGL 2 and Godot 4.

/** In radii of the cable: the length of one turn of a rope, then a link's pitch, its width and its wire's thickness. */
export const ROPE_LAY = 10;
export const LINK_PITCH = 4;
export const LINK_WIDTH = 3;
export const LINK_WIRE = 0.85;
export const ROPE_STRANDS = 3;
/** How bright a rope is in the grooves of a plain export, and how steeply its strands are rounded. */
export const GROOVE = 0.3;
export const RIDGE = 0.9;

/** In radii of a rope: how far a strand's middle is from its own, and the strand's radius. */
const [STRAND_OUT, STRAND_RADIUS] = [0.47, 0.5];
/** The tangent of the angle between a strand and its rope, made a little steeper so that it catches the light. */
const LEAN = (3 * Math.PI * STRAND_OUT) / ROPE_LAY;
const YARNS = 11;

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

// Follows a ray into a rope of radius 1, which it enters so far aside and toward the eye, where the strands have turned
// by an angle. Gives how far off the middle of a strand it lands, that strand's angle, and its height, or -10 for none.
vec3 sw_strands(float aside, float entry, float turned, float slant) {
  vec3 found = vec3(0.0, 0.0, -10.0);
  for (int strand = 0; strand < ${ROPE_STRANDS}; strand++) {
    float height = 0.5 * entry;
    for (int pass = 0; pass < 2; pass++) {
      float angle = ${float((2 * Math.PI) / ROPE_STRANDS)} * float(strand) - turned - ${float((2 * Math.PI) / ROPE_LAY)} * clamp(slant, -1.2, 1.2) * (entry - height);
      float off = (aside - ${float(STRAND_OUT)} * cos(angle)) / ${float(STRAND_RADIUS)};
      height = ${float(STRAND_RADIUS)} * sqrt(max(0.0, 1.0 - off * off)) - ${float(STRAND_OUT)} * sin(angle);
      if (pass == 1 && abs(off) < 1.0 && height > found.z) { found = vec3(off, angle, height); }
    }
  }
  return found;
}

// seen, up and normal are in the camera's space. Gives false between a rope's strands, and where links take the tube's place.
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
  bool is_gap = false;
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
      // In radii: a pixel there, and how far the ray runs along the rope as it crosses one.
      float fine = max(length(step_x), length(step_y)) * abs(dot(normalize(face), normalize(seen))) * ${float(ROPE_LAY)} * sw_skin_twist;
      vec3 back = forward * dot(seen, forward) - seen;
      float slant = dot(seen, forward) / max(length(back), 0.000001);
      back = normalize(back);
      vec3 across = cross(forward, back);
      float sharp = 1.0 - smoothstep(0.35, 0.9, fine * (1.0 + 0.5 * abs(slant)));
      float facing = atan(dot(across, cross(forward, side)), dot(across, side));
      vec3 found = sw_strands(dot(normal, across), dot(normal, back), 6.2831853 * along * sw_skin_twist + facing, slant);
      is_gap = found.z < -9.0 && sharp > 0.5;
      if (found.z > -9.0) {
        float rise = sqrt(max(0.0, 1.0 - found.x * found.x));
        vec3 radial = across * cos(found.y) - back * sin(found.y);
        vec3 outward = across * found.x + back * rise;
        // Its yarns wind the other way round it.
        float turn = atan(dot(outward, cross(forward, radial)), dot(outward, radial));
        float yarn = (1.0 - smoothstep(0.05, 0.16, fine)) * sin(${float(YARNS)} * (turn - 6.2831853 * along * sw_skin_twist));
        outward = normalize(outward + forward * (${float(LEAN)} * dot(outward, cross(forward, radial))));
        float open = smoothstep(-0.75, 0.55, dot(outward, radial));
        albedo = albedo * mix(0.8, mix(${float(GROOVE / 2)}, 1.0, open) * (0.92 + 0.16 * yarn), sharp);
        normal = normalize(mix(normal, outward + cross(forward, outward) * (0.2 * yarn), sharp));
      } else {
        albedo = albedo * 0.8;
      }
    }
    if (sw_skin_links > 0.0) {
      float sharp = 1.0 - smoothstep(0.3, 0.9, sw_skin_links * length(along_step));
      albedo = albedo * (0.7 + 0.45 * sharp * cos(3.1415927 * along * sw_skin_links));
    }
    normal = normalize(forward * bump.x - cross(forward, normal) * bump.y + normal * bump.z);
  }
  return !is_gap && !(is_cable && length(seen) < sw_skin_hidden);
}
`;
