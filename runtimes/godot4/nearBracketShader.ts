import { NEAR_WHOLE } from "../../shared/mesh/nearBrackets.ts";
import { TO_OUTPUT } from "./cableShader.ts";

export const NEAR_BRACKET_SHADER = /* glsl */ `shader_type spatial;
// A bracket in full detail. An instance's custom data is the way from its root to the cable's end.

// Metres from the camera at which it has shrunk away.
uniform float reach = 0.0;
${TO_OUTPUT}
void vertex() {
  float kept = 1.0 - smoothstep(${NEAR_WHOLE} * reach, reach + 0.001, length(MODELVIEW_MATRIX[3].xyz));
  VERTEX = VERTEX * kept + INSTANCE_CUSTOM.xyz * UV.x;
}

void fragment() {
  ALBEDO = sw_to_output(COLOR.rgb * COLOR.rgb, OUTPUT_IS_SRGB);
  ROUGHNESS = UV.y;
}
`;
