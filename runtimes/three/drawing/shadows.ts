import { type Material, MeshDepthMaterial, MeshDistanceMaterial } from "three";

/** The keys of a mesh: three draws a point light's shadows with one material, and other lights' with another. */
export interface Shadows {
  customDepthMaterial: Material;
  customDistanceMaterial: Material;
}

/** Both materials, with one change to their shaders. */
export function shadowsWith(name: string, change: Material["onBeforeCompile"]): Shadows {
  const changed = (material: Material): Material =>
    Object.assign(material, { customProgramCacheKey: () => name, onBeforeCompile: change });
  return {
    customDepthMaterial: changed(new MeshDepthMaterial()),
    customDistanceMaterial: changed(new MeshDistanceMaterial()),
  };
}

export function disposeShadows({ customDepthMaterial, customDistanceMaterial }: Partial<Shadows>): void {
  customDepthMaterial?.dispose();
  customDistanceMaterial?.dispose();
}
