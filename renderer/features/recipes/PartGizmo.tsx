import { useFrame } from "@react-three/fiber";
import { type ReactNode, useRef } from "react";
import type { Group } from "three";
import type { BaseBox } from "../../../shared/geometry/bounds.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { useView } from "../../editor/state/view.ts";
import { ARROW, AXIS_COLORS, faceCentre, HANDLES, type PartHandle } from "./partHandles.ts";

const TURNS: Vec3[] = [
  [0, 0, -Math.PI / 2],
  [0, 0, 0],
  [Math.PI / 2, 0, 0],
];
const HEAD = 0.024;

const KNOB = 0.014;

const paint = (color: string): ReactNode => (
  <meshBasicMaterial color={color} depthTest={false} transparent toneMapped={false} fog={false} />
);

/** A cube with a white rim, so that it is not taken for a fixing's marker. */
function Knob({ color }: { color: string }): ReactNode {
  return ["#ffffff", color].map((each, layer) => (
    <mesh key={layer === 0 ? "rim" : "cube"} scale={KNOB * (1 - layer * 0.3)} renderOrder={21 + layer}>
      <boxGeometry />
      {paint(each)}
    </mesh>
  ));
}

function Arrow({ color }: { color: string }): ReactNode {
  const shaft = ARROW.to - ARROW.from - HEAD;
  return (
    <>
      <mesh position-y={ARROW.from + shaft / 2} renderOrder={18}>
        <cylinderGeometry args={[0.002, 0.002, shaft, 8]} />
        {paint(color)}
      </mesh>
      <mesh position-y={ARROW.to - HEAD / 2} renderOrder={18}>
        <coneGeometry args={[0.008, HEAD, 16]} />
        {paint(color)}
      </mesh>
    </>
  );
}

function Handle({ box, handle }: { box: BaseBox; handle: PartHandle }): ReactNode {
  const group = useRef<Group>(null);
  const isHot = useView(({ hovered }) => hovered?.kind === "partHandle" && HANDLES[Number(hovered.id)] === handle);
  useFrame(({ camera }) => group.current?.scale.setScalar(camera.position.distanceTo(group.current.position)));
  const Shape = handle.kind === "move" ? Arrow : Knob;
  return (
    <group ref={group} position={faceCentre(box, handle)} rotation={TURNS[handle.axis]}>
      <Shape color={isHot ? "#ffffff" : AXIS_COLORS[handle.axis]} />
    </group>
  );
}

export function PartGizmo({ box }: { box: BaseBox }): ReactNode {
  return HANDLES.map((handle) => <Handle key={Object.values(handle).join()} box={box} handle={handle} />);
}
