import { type IUniform, type Material, type MeshStandardMaterial, NoColorSpace, type Texture } from "three";
import type { Skin } from "../../../shared/art/skin.ts";
import { SKIN_FRAGMENT, SKIN_UNIFORMS } from "../../../shared/shader/skin.ts";
import type { ArtLibrary } from "./library.ts";

const HEAD = `uniform sampler2D sw_skin_map;\nuniform sampler2D sw_skin_bumps;\n${SKIN_FRAGMENT}`;
const CALL = "if (!sw_skin(-vViewPosition, viewMatrix[1].xyz, vLook, diffuseColor.rgb, normal)) discard;";
/** A cable is mostly seen at a slant. */
const ANISOTROPY = 8;

/** Paints a skin on a material that has the cable shader in it. A bare tube's shader is left as it is. */
export class SkinPaint {
  private readonly material: Material;
  private readonly numbers = Object.fromEntries(Object.entries(SKIN_UNIFORMS).map(([key, value]) => [key, { value }]));
  private readonly map: IUniform<Texture | null> = { value: null };
  private readonly bumps: IUniform<Texture | null> = { value: null };
  private isPainted = false;

  constructor(material: Material) {
    this.material = material;
    const { onBeforeCompile, customProgramCacheKey } = material;
    material.customProgramCacheKey = () => `${customProgramCacheKey.call(material)} ${this.isPainted}`;
    material.onBeforeCompile = (shader, renderer) => {
      onBeforeCompile.call(material, shader, renderer);
      // three keeps one set of uniforms for all of a material's programs.
      Object.assign(shader.uniforms, this.numbers, { sw_skin_map: this.map, sw_skin_bumps: this.bumps });
      if (!this.isPainted) return;
      shader.fragmentShader = shader.fragmentShader
        .replace("void main()", `${HEAD}\nvoid main()`)
        .replace("#include <normal_fragment_maps>", `$&\n${CALL}`);
    };
  }

  show(skin: Skin | undefined, library: ArtLibrary): void {
    const pictureOf = (path?: string) => (library.get(path ?? "")?.parts[0].material as MeshStandardMaterial)?.map;
    this.setPicture(this.map, pictureOf(skin?.texture));
    this.setPicture(this.bumps, pictureOf(skin?.normalMap));
    const { numbers } = this;
    numbers.sw_skin_painted.value = Number(this.map.value !== null);
    numbers.sw_skin_bumped.value = Number(this.bumps.value !== null);
    numbers.sw_skin_repeat.value = skin?.repeat ?? 1;
    numbers.sw_skin_twist.value = skin?.twist ?? 0;
    numbers.sw_skin_links.value = skin?.links ?? 0;
    if (!skin?.links) this.hideWithin(0);
    if (this.isPainted === (skin !== undefined)) return;
    this.isPainted = skin !== undefined;
    this.material.needsUpdate = true;
  }

  /** Leaves out the tube within so many metres of the camera, where links take its place. */
  hideWithin(metres: number): void {
    this.numbers.sw_skin_hidden.value = metres;
  }

  dispose(): void {
    for (const picture of [this.map, this.bumps]) this.setPicture(picture, undefined);
  }

  private setPicture(uniform: IUniform<Texture | null>, picture?: Texture | null): void {
    if (uniform.value?.source === picture?.source) return;
    uniform.value?.dispose();
    uniform.value = picture
      ? Object.assign(picture.clone(), { anisotropy: ANISOTROPY, colorSpace: NoColorSpace })
      : null;
  }
}
