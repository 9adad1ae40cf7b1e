import { useThree } from "@react-three/fiber";
import { type ReactNode, useMemo } from "react";
import { BufferGeometry, Color, InterleavedBuffer, InterleavedBufferAttribute, ShaderMaterial } from "three";
import { subtract, type Vec3 } from "../../shared/geometry/vector.ts";
import { onDemand } from "../../shared/util/memoizeLast.ts";
import type { RecordFormat, Run } from "./RunBuffer.ts";
import { useDisposable } from "./useDisposable.ts";

const SHAPES = ["circle", "square", "diamond", "ring", "plus", "cross"] as const;

export interface Marker {
  at: Vec3;
  shape: (typeof SHAPES)[number];
  color: string;
  /** Pixels across. */
  size: number;
}

const vertexShader = /* glsl */ `
  attribute vec3 tint;
  attribute vec2 look;
  uniform float pixelRatio;
  uniform float shrinks;
  varying vec3 vTint;
  varying vec2 vLook;
  #include <clipping_planes_pars_vertex>
  void main() {
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    #include <clipping_planes_vertex>
    vec4 seen = mvPosition;
    float away = length(seen.xyz);
    // Toward the camera, so that the wall behind a marker does not cut it.
    if (projectionMatrix[3][3] > 0.5) {
      away = 2.4 / projectionMatrix[1][1];
      seen.z += 0.25 + away * 0.006;
    } else {
      seen.xyz *= max(0.5, 1.0 - (0.25 + away * 0.006) / away);
    }
    gl_Position = projectionMatrix * seen;
    gl_PointSize = pixelRatio * look.y * mix(1.0, clamp(20.0 / away, 0.4, 1.0), shrinks);
    vTint = tint;
    vLook = vec2(look.x, gl_PointSize);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vTint;
  varying vec2 vLook;
  #include <clipping_planes_pars_fragment>
  void main() {
    #include <clipping_planes_fragment>
    vec2 p = abs(gl_PointCoord * 2.0 - 1.0);
    int shape = int(vLook.x + 0.5);
    float outside = length(p) - 1.0;
    if (shape == 1) outside = max(p.x, p.y) - 0.85;
    if (shape == 2) outside = (p.x + p.y - 1.1) * 0.707;
    if (shape == 3) outside = abs(length(p) - 0.74) - 0.26;
    if (shape == 4) outside = max(min(p.x, p.y) - 0.34, max(p.x, p.y) - 1.0);
    if (shape == 5) outside = max(abs(p.x - p.y) * 0.707 - 0.3, outside);
    float depth = -outside * vLook.y * 0.5;
    if (depth < 0.0) discard;
    gl_FragColor = vec4(mix(vec3(0.06), vTint, smoothstep(0.5, 1.3, depth)), min(1.0, depth * 2.0));
  }`;

const materials = [false, true].map(
  (onTop) =>
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { pixelRatio: { value: 1 }, shrinks: { value: onTop ? 0 : 1 } },
      transparent: true,
      clipping: true,
      depthTest: !onTop,
      depthWrite: false,
    }),
);

const tintOf = onDemand((color: string) => new Color(color).convertLinearToSRGB().toArray());

/** A marker is its place, its tint, its shape and its size. */
export const MARKER_FORMAT: RecordFormat<BufferGeometry> = {
  stride: 8,
  attribute: "position",
  geometryOf(records) {
    const buffer = new InterleavedBuffer(records, this.stride);
    return new BufferGeometry()
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute("tint", new InterleavedBufferAttribute(buffer, 3, 3))
      .setAttribute("look", new InterleavedBufferAttribute(buffer, 2, 6));
  },
  drawFirst: (geometry, count) => geometry.setDrawRange(0, count),
};

export function packMarkers(markers: readonly Marker[], origin: Vec3): Run {
  const records = new Float32Array(markers.length * MARKER_FORMAT.stride);
  for (const [i, { at, color, shape, size }] of markers.entries()) {
    records.set([...subtract(at, origin), ...tintOf(color), SHAPES.indexOf(shape), size], i * MARKER_FORMAT.stride);
  }
  return records;
}

export function useMarkerLook(onTop: boolean): { material: ShaderMaterial; renderOrder: number } {
  const material = materials[Number(onTop)];
  material.uniforms.pixelRatio.value = useThree((three) => three.viewport.dpr);
  return { material, renderOrder: onTop ? 20 : 10 };
}

/** Small symbols that face the camera, in one draw call. `onTop` ones show through walls and keep their size. */
export function Markers({ markers, onTop = false }: { markers: readonly Marker[]; onTop?: boolean }): ReactNode {
  const origin = markers[0]?.at;
  const geometry = useDisposable(
    useMemo(() => MARKER_FORMAT.geometryOf(packMarkers(markers, origin)), [markers, origin]),
  );
  const look = useMarkerLook(onTop);
  if (markers.length === 0) return null;
  return <points geometry={geometry} position={origin} {...look} />;
}
