import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect } from "react";
import { type Material, type Mesh, type Object3D, ShaderMaterial } from "three";
import { CUT, useCutAway } from "../../viewport/cutAway.ts";

/** Handles and highlights show through walls, and the sky cannot be clipped. */
const isCut = (material: Material): boolean =>
  material.depthTest && (!(material instanceof ShaderMaterial) || material.clipping);

function openToCut(object: Object3D): void {
  for (const material of [(object as Mesh).material ?? []].flat()) {
    if (isCut(material)) Object.assign(material, { clippingPlanes: CUT, clipShadows: true });
  }
}

/** Cuts cables, poles, hung models and markers with the level, so that no feature need know of the cut. */
export default function CutAway(): ReactNode {
  const height = useCutAway((cut) => cut.height);
  const invalidate = useThree((three) => three.invalidate);
  useLayoutEffect(() => {
    CUT[0].constant = height ?? Number.MAX_SAFE_INTEGER;
    invalidate();
  }, [height, invalidate]);
  useFrame(({ scene }) => height !== undefined && scene.traverseVisible(openToCut));
  // The sun draws its shadows again when this changes.
  return height !== undefined && <group castShadow userData={{ shadowVersion: height }} />;
}
