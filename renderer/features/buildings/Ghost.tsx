import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useState } from "react";
import { type Material, MathUtils, Mesh, type Object3D } from "three";
import type { Frame } from "../../../shared/geometry/frame.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { recipeObject } from "./recipeObject.ts";

const faded = (material: Material): Material => Object.assign(material.clone(), { transparent: true, opacity: 0.7 });

/** Gives the object faded materials of its own, and returns what frees them and its geometry. */
function fade(object: Object3D): () => void {
  const owned: { dispose(): void }[] = [];
  object.traverse((child) => {
    if (!(child instanceof Mesh)) return;
    child.material = Array.isArray(child.material) ? child.material.map(faded) : faded(child.material);
    owned.push(child.geometry, ...[child.material].flat());
  });
  return () => {
    for (const resource of owned) resource.dispose();
  };
}

/** A see-through building where the next one would stand. It is hidden without a frame. */
export function Ghost({ resolved, frame }: { resolved: ResolvedRecipe; frame: Frame | undefined }): ReactNode {
  const [object, setObject] = useState<Object3D>();
  const invalidate = useThree((three) => three.invalidate);
  useEffect(() => {
    let isWanted = true;
    const made = recipeObject(resolved).then((next) => {
      const free = fade(next);
      if (isWanted) setObject(next);
      invalidate();
      return free;
    });
    return () => {
      isWanted = false;
      void made.then((free) => free());
    };
  }, [resolved, invalidate]);
  return (
    <group visible={frame !== undefined} position={frame?.at ?? 0} rotation-y={MathUtils.degToRad(frame?.yaw ?? 0)}>
      {object && <primitive object={object} />}
    </group>
  );
}
