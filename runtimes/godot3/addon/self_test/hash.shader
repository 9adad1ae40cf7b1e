shader_type canvas_item;
// Draws 2,048 hashes on 256 by 256 pixels, each as 32 black or white bits.

uniform float sw_time;
uniform int sw_step;
uniform float sw_power;
uniform float sw_calm;
uniform float sw_reach;
uniform float sw_sway;
uniform float sw_glow;
uniform float sw_flicker;
uniform float sw_pulse_swell;
uniform float sw_pulse_glow;
uniform float sw_pulse_speed;
uniform float sw_pulse_spacing;
uniform float sw_roughness;

uint sw_mix(uint value) {
  uint h = value ^ (value >> uint(16));
  h = h * ((uint(32747) << uint(16)) | uint(13613));
  h = h ^ (h >> uint(15));
  h = h * ((uint(33900) << uint(16)) | uint(42635));
  return h ^ (h >> uint(16));
}

uint sw_spark_hash(int phase, int tick) {
  return sw_mix(sw_mix(uint(phase)) + uint(tick));
}

float sw_roll(uint hash, int index) {
  return float(sw_mix(hash + uint(index)) >> uint(16)) / 65536.0;
}

float sw_pulse(float along, float shift) {
  float turn = (along - sw_time * sw_pulse_speed) / max(sw_pulse_spacing, 0.001) + shift;
  return 0.5 + 0.5 * cos(6.2831853 * fract(turn));
}

void fragment() {
  int x = int(UV.x * 256.0);
  int index = int(UV.y * 256.0) * 8 + (x >> 5);
  uint hash = sw_spark_hash((index * 7919) & 65535, index * 48271);
  COLOR = vec4(vec3(float((hash >> uint(x & 31)) & uint(1))), 1.0);
}
