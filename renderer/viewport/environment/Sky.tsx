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
  uniform vec3 zenith, horizon, cloud, sunward;
  uniform float stars;
  varying float vHeight;
  varying vec3 vRay;
  ${NOISE_GLSL}
  void main() {
    vec3 ray = normalize(vRay);
    float up = max(ray.y, 0.0);
    float haze = (1.0 - up) * (1.0 - up);
    vec3 color = mix(zenith, horizon, haze * haze * 0.6 + haze * 0.4);
    vec2 overhead = ray.xz / (up + 0.25);
    float cover = mottle(overhead * 2.6 + 7.0) * 0.7 + mottle((overhead + vec2(overhead.y, -overhead.x)) * 5.5) * 0.3;
    cover = smoothstep(0.52, 0.85, cover) * smoothstep(0.0, 0.2, up);
    vec2 field = ray.xz / (up + 1.0) * 70.0;
    float star = step(0.975, scatter(floor(field))) * (1.0 - smoothstep(0.03, 0.13, length(fract(field) - 0.5)));
    color = mix(color + star * stars * up, cloud, cover * 0.65);
    float sun = dot(ray, sunward);
    color += smoothstep(0.9994, 0.9996, sun) + smoothstep(0.96, 1.02, sun) * 0.2;
    gl_FragColor = vec4(vHeight < 0.0 ? color * vec3(0.66, 0.67, 0.54) : color, 1.0);
  }`;

const SCREEN = new PlaneGeometry(2, 2);

/** As the screen shows it, like the fog that it meets at the horizon. */
const shown = (color: string): { value: Color } => ({ value: new Color(color).convertLinearToSRGB() });

function skyMaterial({ zenith, horizon, cloud, stars }: Hour): ShaderMaterial {
  const colors = { zenith: shown(zenith), horizon: shown(horizon), cloud: shown(cloud) };
  const uniforms = { ...colors, stars: { value: stars }, sunward: { value: SUNWARD } };
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthWrite: false });
}

export function Sky({ hour }: { hour: Hour }): ReactNode {
  const material = useDisposable(useMemo(() => skyMaterial(hour), [hour]));
  return <mesh geometry={SCREEN} material={material} frustumCulled={false} renderOrder={DRAW_ORDER.sky} />;
}
