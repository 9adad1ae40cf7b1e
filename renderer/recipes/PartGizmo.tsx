import { useFrame } from "@react-three/fiber";
import { type ReactNode, useRef } from "react";
import type { Group } from "three";
import type { BaseBox } from "../../shared/geometry/bounds.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { useView } from "../state/view.ts";
import { type Marker, Markers } from "../viewport/Markers.tsx";
import { ARROW, AXIS_COLORS, faceCentre, HANDLES } from "./partHandles.ts";

const TURNS: Vec3[] = [
  [0, 0, -Math.PI / 2],
  [0, 0, 0],
  [Math.PI / 2, 0, 0],
];
const HEAD = 0.024;

function Arrow({ at, axis, color }: { at: Vec3; axis: number; color: string }): ReactNode {
  const group = useRef<Group>(null);
  useFrame(({ camera }) => group.current?.scale.setScalar(camera.position.distanceTo(group.current.position)));
  const shaft = ARROW.to - ARROW.from - HEAD;
  const material = <meshBasicMaterial color={color} depthTest={false} transparent toneMapped={false} fog={false} />;
  return (
    <group ref={group} position={at} rotation={TURNS[axis]}>
      <mesh position-y={ARROW.from + shaft / 2} renderOrder={18}>
        <cylinderGeometry args={[0.002, 0.002, shaft, 8]} />
        {material}
      </mesh>
      <mesh position-y={ARROW.to - HEAD / 2} renderOrder={18}>
        <coneGeometry args={[0.008, HEAD, 16]} />
        {material}
      </mesh>
    </group>
  );
}

export function PartGizmo({ box }: { box: BaseBox }): ReactNode {
  const hot = useView(({ hovered }) => (hovered?.kind === "partHandle" ? Number(hovered.id) : undefined));
  const handles = HANDLES.map((handle, index) => ({
    ...handle,
    at: faceCentre(box, handle),
    color: index === hot ? "#ffffff" : AXIS_COLORS[handle.axis],
  }));
  const knobs = handles.flatMap(({ kind, at, color }): Marker[] =>
    kind === "resize" ? [{ at, color, shape: "square", size: 13 }] : [],
  );
  return (
    <>
      <Markers onTop markers={knobs} />
      {handles.map(
        ({ kind, at, axis, color }) => kind === "move" && <Arrow key={axis} at={at} axis={axis} color={color} />,
      )}
    </>
  );
}
