import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { Data3DTexture, LinearFilter, Matrix4 } from "three";
import type { State } from "../../../shared/format/cell.ts";
import { toWorld } from "../../../shared/geometry/frame.ts";
import { add, planDistance, scale, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { linearColor } from "../../../shared/mesh/color.ts";
import { type Glow, glowsOf } from "../../../shared/mesh/glows.ts";
import { DEFAULT_PART_COLOR } from "../../../shared/mesh/recipeMesh.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { isLamp } from "../finishes.ts";
import { lightField } from "../lightField.ts";
import { fieldUniforms } from "../nightLight.ts";
import { useDisposable } from "../useDisposable.ts";
import { useSurroundings } from "./useSurroundings.ts";

const ROOM: Vec3 = [1, 0.45, 0.13];
/** The light of a lamp, and of a square metre of sign and of window. */
const YIELD = { lamp: 2.8, sign: 0.65, window: 0.04 };
const LARGEST_SIGN = 4;

const glowsIn = memoize(({ parts }: ResolvedRecipe): Glow[] =>
  parts.flatMap((part) => {
    const { glow, visible, color = DEFAULT_PART_COLOR } = part.source;
    if (!glow || !visible) return [];
    const [width, height, depth] = part.size;
    const own = linearColor(color);
    const area = Math.min(LARGEST_SIGN, height * Math.max(width, depth));
    const shine = scale(own, isLamp(part) ? YIELD.lamp : YIELD.sign * area);
    const light = Math.max(...own) < 0.2 ? scale(ROOM, YIELD.window * area) : shine;
    return { at: add(part.at, [0, height / 2, 0]), light: scale(light, glow) };
  }),
);

interface Props {
  built: BuiltCell;
  state: State;
  /** The light of what hangs on the cables. */
  ofModels: readonly Glow[];
}

/** Lights the walls and paving round the camera by all that glows there, with no light of the renderer's. */
export function NightLights({ built, state, ofModels }: Props): ReactNode {
  const { layout, stringing, style } = built;
  const { scene, invalidate } = useThree();
  const { centre, radius } = useSurroundings(layout, 128);
  const field = useMemo(() => {
    const isNear = ({ at }: { at: Vec3 }): boolean => planDistance(at, centre) < radius;
    const ofBuildings = layout.buildings
      .filter(({ frame }) => isNear(frame))
      .flatMap(({ frame, resolved }) => glowsIn(resolved).map(({ at, light }) => ({ at: toWorld(frame, at), light })));
    const cables = stringing.cables.filter(({ from }) => isNear(from));
    return lightField([...ofBuildings, ...glowsOf(cables, style, state), ...ofModels.filter(isNear)]);
  }, [layout, stringing, style, state, ofModels, centre, radius]);
  const texture = useDisposable(
    useMemo(() => {
      const smooth = { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true };
      return Object.assign(new Data3DTexture(field.texels, ...field.counts), smooth);
    }, [field]),
  );

  // Scenes that are drawn side by side share their materials, so each puts its own field in while it is drawn.
  useLayoutEffect(() => {
    const toField = new Matrix4()
      .makeScale(...field.size)
      .setPosition(...field.min)
      .invert();
    const { onBeforeRender, onAfterRender } = scene;
    scene.onBeforeRender = (_renderer, _scene, camera) => {
      fieldUniforms.field.value = texture;
      fieldUniforms.viewToField.value.multiplyMatrices(toField, camera.matrixWorld);
    };
    scene.onAfterRender = () => {
      fieldUniforms.field.value = null;
    };
    invalidate();
    return () => void Object.assign(scene, { onBeforeRender, onAfterRender });
  }, [scene, field, texture, invalidate]);
  return null;
}
