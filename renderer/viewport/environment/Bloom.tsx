import { type ReactNode, useMemo } from "react";
import {
  CustomBlending,
  FramebufferTexture,
  HalfFloatType,
  LinearFilter,
  Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import { useDisposable } from "../useDisposable.ts";

/** Each is half as wide as the last. */
const LEVELS = 5;
/** After the cables, and before the editor's marks, which must stay sharp. */
const ORDER = 8;

/** Reads four places round each pixel. `tap` is GLSL that says what counts of the `color` at one. */
function blurMaterial(tap: string, blending?: object): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { picture: { value: null }, spread: { value: new Vector2() } },
    vertexShader: "varying vec2 at; void main() { at = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }",
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      uniform vec2 spread;
      varying vec2 at;
      vec3 tap(vec2 by) {
        vec3 color = texture2D(picture, at + by * spread).rgb;
        return ${tap};
      }
      void main() {
        gl_FragColor = vec4(0.25 * (tap(vec2(1, 1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(-1, -1))), 0.0);
      }`,
    depthTest: false,
    depthWrite: false,
    ...blending,
  });
}

const over = (blendDst: number): object => ({
  transparent: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst,
});

function read({ uniforms }: ShaderMaterial, picture: Texture): void {
  uniforms.picture.value = picture;
  uniforms.spread.value.set(1 / picture.width, 1 / picture.height);
}

/**
 * Blurs the brightest of what has been drawn so far, and lays it over that. As a mesh among the others, it keeps the
 * canvas's multisampling and depth, and works in a pane as in a whole viewport.
 */
class BloomMesh extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly brightPass = blurMaterial(
    "color * color * smoothstep(0.6, 1.0, max(color.r, max(color.g, color.b)))",
  );
  private readonly shrink = blurMaterial("color");
  private readonly widen = blurMaterial("color * 0.9", over(OneFactor));
  private readonly quad = new FullScreenQuad();
  private readonly area = new Vector4();
  private drawn = new FramebufferTexture(1, 1);
  private readonly levels = Array.from(
    { length: LEVELS },
    () => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
  );

  constructor() {
    super(new PlaneGeometry(2, 2), blurMaterial("1.0 - exp(-0.46 * color)", over(OneMinusSrcColorFactor)));
    this.frustumCulled = false;
    this.renderOrder = ORDER;
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const { levels } = this;
    const { x, y, width, height } = renderer.getCurrentViewport(this.area);
    if (width < 1 || height < 1) return;
    if (this.drawn.width !== width || this.drawn.height !== height) this.resize(width, height);
    renderer.copyFramebufferToTexture(this.drawn, new Vector2(x, y));
    const [target, { autoClear }] = [renderer.getRenderTarget(), renderer];
    renderer.autoClear = false;
    const draw = (material: ShaderMaterial, from: Texture, to: WebGLRenderTarget): void => {
      read(material, from);
      this.quad.material = material;
      renderer.setRenderTarget(to);
      this.quad.render(renderer);
    };
    draw(this.brightPass, this.drawn, levels[0]);
    for (let i = 1; i < LEVELS; i++) draw(this.shrink, levels[i - 1].texture, levels[i]);
    for (let i = LEVELS - 1; i > 0; i--) draw(this.widen, levels[i].texture, levels[i - 1]);
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(target);
    read(this.material, levels[0].texture);
  }

  override dispose(): void {
    const { geometry, material, brightPass, shrink, widen, drawn, levels } = this;
    for (const each of [geometry, material, brightPass, shrink, widen, drawn, ...levels]) each.dispose();
    super.dispose();
  }

  private resize(width: number, height: number): void {
    this.drawn.dispose();
    this.drawn = Object.assign(new FramebufferTexture(width, height), {
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    for (const [i, level] of this.levels.entries())
      level.setSize(Math.ceil(width / (2 << i)), Math.ceil(height / (2 << i)));
  }
}

export function Bloom(): ReactNode {
  return <primitive object={useDisposable(useMemo(() => new BloomMesh(), []))} />;
}
