import { DataTexture, FloatType, type IUniform, RGBAFormat } from "three";
import { TEXTURE_WIDTH } from "../../../shared/live/kit.ts";

/** Texels of four floats on the graphics card. A texture cannot grow, so a larger one takes its place. */
export class Table {
  readonly uniform: IUniform<DataTexture | null> = { value: null };

  upload({ numbers }: { numbers: Float32Array }): void {
    let texture = this.uniform.value;
    if (texture?.image.data !== numbers) {
      texture?.dispose();
      texture = new DataTexture(numbers, TEXTURE_WIDTH, numbers.length / 4 / TEXTURE_WIDTH, RGBAFormat, FloatType);
      this.uniform.value = texture;
    }
    texture.needsUpdate = true;
  }

  dispose(): void {
    this.uniform.value?.dispose();
  }
}
