import { type ReactNode, useMemo } from "react";
import { Color, PlaneGeometry, ShaderMaterial } from "three";
import { NOISE_GLSL } from "../noise.ts";
import { useDisposable } from "../useDisposable.ts";
import { type Hour, SUNWARD } from "./hours.ts";
import { DRAW_ORDER } from "./surfaces.ts";

const vertexShader = /* glsl */ `
  varying vec3 vRay;
  varying float vHeight;
  void main() {
    vRay = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
    // Without perspective every ray is the same, so the sky is one colour. The ground is edge on, and is shaded here.
    bool isFlat = projectionMatrix[3][3] > 0.5;
    vHeight = isFlat ? cameraPosition.y + vRay.y : 1.0;
    if (isFlat) vRay = vec3(0.0, 0.0, -1.0);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 zenith, horizon, cloud, cloudShade, hills, sunward;
  varying float vHeight;
  varying vec3 vRay;
  ${NOISE_GLSL}
  void main() {
    vec3 ray = normalize(vRay);
    float up = max(ray.y, 0.0);
    float haze = (1.0 - up) * (1.0 - up);
    vec3 color = mix(zenith, horizon, haze * haze * 0.6 + haze * 0.4);
    vec2 overhead = ray.xz / (up + 0.22);
    vec2 turned = overhead + vec2(overhead.y, -overhead.x);
    float billows = mottle(turned * 3.7);
    float cover = mottle(overhead * 1.7 + 7.0) * 0.62 + billows * 0.27 + mottle(overhead * 14.0 + billows) * 0.11;
    #ifdef STARS
      vec2 field = ray.xz / (up + 1.0) * 150.0;
      float star = smoothstep(0.95, 1.0, scatter(floor(field))) * (1.0 - smoothstep(0.04, 0.22, length(fract(field) - 0.5)));
      color += star * sqrt(up);
    #endif
    vec3 lit = mix(cloud, cloudShade, smoothstep(0.62, 0.95, cover + 0.25 * (0.5 - billows)));
    color = mix(color, lit, smoothstep(0.58, 0.7, cover) * smoothstep(0.02, 0.22, up) * 0.8);
    // Two ranges of hills, whose feet are lost in the haze.
    vec4 peaks = abs(fract(ray.xzxz * vec4(2.3, 3.1, 7.3, 9.7) + ray.zxzx) - 0.5);
    vec2 ridges = vec2(0.03 + dot(peaks, vec4(0.07, 0.06, 0.015, 0.012)), 0.075 - dot(peaks, vec4(0.05, 0.06, 0.01, 0.018)));
    vec2 below = smoothstep(0.0, 0.002, ridges - up) * vec2(0.5, 0.7) * smoothstep(0.0, 0.06, up);
    color = mix(color, hills, max(below.x, below.y));
    float sun = dot(ray, sunward);
    color += smoothstep(0.9994, 0.9996, sun) + smoothstep(0.96, 1.02, sun) * 0.2;
    gl_FragColor = vec4(vHeight < 0.0 ? color * vec3(0.66, 0.67, 0.54) : color, 1.0);
  }`;

const SCREEN = new PlaneGeometry(2, 2);

/** As the screen shows it, like the fog that it meets at the horizon. */
const shown = (color: string): { value: Color } => ({ value: new Color(color).convertLinearToSRGB() });

function skyMaterial({ zenith, horizon, cloud, cloudShade, hills, stars }: Hour): ShaderMaterial {
  const colors = { zenith: shown(zenith), horizon: shown(horizon), cloud: shown(cloud) };
  const uniforms = { ...colors, cloudShade: shown(cloudShade), hills: shown(hills), sunward: { value: SUNWARD } };
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, defines: { STARS: stars }, depthWrite: false });
}

export function Sky({ hour }: { hour: Hour }): ReactNode {
  const material = useDisposable(useMemo(() => skyMaterial(hour), [hour]));
  return <mesh geometry={SCREEN} material={material} frustumCulled={false} renderOrder={DRAW_ORDER.sky} />;
}
