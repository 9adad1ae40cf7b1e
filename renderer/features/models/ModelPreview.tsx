import { Canvas } from "@react-three/fiber";
import { type ReactNode, useEffect, useState } from "react";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Model } from "../../../shared/models/model.ts";
import { disposeLook, lookOf, type ModelLook, matrixInto } from "../../viewport/modelLook.ts";
import css from "./models.module.css";

const PERSON = { height: 1.8, radius: 0.22 };

/** The model at its size in metres, with a person beside it for scale. */
export function ModelPreview({ model, size }: { model: Model; size: Vec3 }): ReactNode {
  const [look, setLook] = useState<ModelLook>();
  useEffect(() => {
    const loading = lookOf(model);
    void loading.then(setLook);
    return () => void loading.then(disposeLook);
  }, [model]);
  const tallest = Math.max(size[1], PERSON.height);
  const shrink = 1 / Math.max(Math.hypot(size[0], size[2]) * 0.4 + tallest, Math.hypot(size[0], size[2]) * 0.7);
  return (
    <div className={css.preview} role="img" aria-label="The model, beside a person">
      <Canvas
        frameloop="demand"
        resize={{ offsetSize: true }}
        camera={{ fov: 26, position: [1.15, 0.8, 2.05], near: 0.05 }}
      >
        <hemisphereLight args={["#ffffff", "#8d8578", 2]} />
        <directionalLight position={[-1, 3, 2]} intensity={2} />
        <group scale={shrink} position-y={(-tallest * shrink) / 2 + 0.03}>
          {look?.pieces.map((piece) => (
            <mesh
              key={piece.geometry.id}
              {...piece}
              matrix={matrixInto(look, { at: [0, 0, 0], size })}
              matrixAutoUpdate={false}
            />
          ))}
          <mesh position={[-size[0] / 2 - 0.6, PERSON.height / 2, size[2] / 2]}>
            <capsuleGeometry args={[PERSON.radius, PERSON.height - PERSON.radius * 2]} />
            <meshLambertMaterial color="#ffb347" />
          </mesh>
        </group>
      </Canvas>
    </div>
  );
}
