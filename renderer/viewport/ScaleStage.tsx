import { Canvas } from "@react-three/fiber";
import type { ReactNode } from "react";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import css from "./scaleStage.module.css";

const PERSON = { height: 1.8, radius: 0.22 };

/** A picture of something that is `size` metres large and stands on the origin, with a person beside it for scale. */
export function ScaleStage({ size, label, children }: { size: Vec3; label: string; children: ReactNode }): ReactNode {
  const tallest = Math.max(size[1], PERSON.height);
  const shrink = 1 / Math.max(Math.hypot(size[0], size[2]) * 0.4 + tallest, Math.hypot(size[0], size[2]) * 0.7);
  return (
    <div className={css.stage} role="img" aria-label={label}>
      <Canvas
        frameloop="demand"
        resize={{ offsetSize: true }}
        camera={{ fov: 26, position: [1.15, 0.8, 2.05], near: 0.05 }}
      >
        <hemisphereLight args={["#ffffff", "#8d8578", 2]} />
        <directionalLight position={[-1, 3, 2]} intensity={2} />
        <group scale={shrink} position-y={(-tallest * shrink) / 2 + 0.03}>
          {children}
          <mesh position={[-size[0] / 2 - 0.6, PERSON.height / 2, size[2] / 2]}>
            <capsuleGeometry args={[PERSON.radius, PERSON.height - PERSON.radius * 2]} />
            <meshLambertMaterial color="#ffb347" />
          </mesh>
        </group>
      </Canvas>
    </div>
  );
}
