import { useFrame } from "@react-three/fiber";
import { type ReactNode, useMemo, useRef } from "react";
import type { Group } from "three";
import { scale, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { useVisibility } from "../../editor/state/visibility.ts";
import { ARROWS, type GizmoHandle, gizmoPivot, gizmoSize, RING } from "../../editor/tools/gizmoShape.ts";
import { Strokes } from "../../viewport/Strokes.tsx";

/** These turn a cone from +Y onto each axis. */
const TIP_TURNS: Vec3[] = [
  [0, 0, -Math.PI / 2],
  [0, 0, 0],
  [Math.PI / 2, 0, 0],
];

function Handle({ id, line, axis, color: own }: GizmoHandle): ReactNode {
  const isHovered = useView(({ hovered }) => hovered?.kind === "gizmo" && hovered.id === id);
  const color = isHovered ? "#ffffff" : own;
  const lines = useMemo(() => [axis === undefined ? line : [line[0], scale(line[1], 0.85)]], [line, axis]);
  return (
    <>
      <Strokes lines={lines} color={color} width={isHovered ? 4.5 : 3} />
      {axis !== undefined && (
        <mesh position={scale(line[1], 0.91)} rotation={TIP_TURNS[axis]} renderOrder={21}>
          <coneGeometry args={[0.065, 0.22, 16]} />
          <meshBasicMaterial color={color} depthTest={false} transparent toneMapped={false} fog={false} />
        </mesh>
      )}
    </>
  );
}

export default function Gizmo({ built }: { built: BuiltCell }): ReactNode {
  const group = useRef<Group>(null);
  // Locking takes the gizmo away.
  useVisibility(({ locked }) => locked);
  const pivot = gizmoPivot(built, { tool: useView(({ tool }) => tool), selection: useView((view) => view.selection) });
  useFrame(({ camera }) => pivot && group.current?.scale.setScalar(gizmoSize(pivot, camera.position.toArray())));
  return (
    pivot && (
      <group ref={group} position={pivot}>
        {[RING, ...ARROWS].map((handle) => (
          <Handle key={handle.id} {...handle} />
        ))}
      </group>
    )
  );
}
