import type { ReactNode } from "react";
import type { Scene } from "../../../shared/scene/scene.ts";

const SKY = "#b9cfe3";

export default function Setting({ scene: { layout } }: { scene: Scene }): ReactNode {
  return (
    <>
      <color attach="background" args={[SKY]} />
      <fog attach="fog" args={[SKY, 150, 900]} />
      <hemisphereLight args={["#dbe8ff", "#a39684", 1.9]} />
      <directionalLight position={[-40, 70, 35]} intensity={2.2} color="#fff1dc" />
      <mesh rotation-x={-Math.PI / 2} position={[layout.origin[0], -0.03, layout.origin[2]]}>
        <planeGeometry args={[4000, 4000, 8, 8]} />
        <meshLambertMaterial color="#a8a496" />
      </mesh>
      {layout.streets.items.map(({ a, b, street }) => (
        <mesh
          key={`${street.id}/${a}/${b}`}
          position={[(a[0] + b[0]) / 2, 0, (a[1] + b[1]) / 2]}
          rotation={[-Math.PI / 2, 0, Math.atan2(a[1] - b[1], b[0] - a[0])]}
        >
          <planeGeometry args={[Math.hypot(b[0] - a[0], b[1] - a[1]), street.width]} />
          <meshLambertMaterial color="#7d7c7a" />
        </mesh>
      ))}
    </>
  );
}
