import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { Fog } from "three";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { useView } from "../../editor/state/view.ts";
import { Bloom } from "../../viewport/environment/Bloom.tsx";
import { DAY, NIGHT } from "../../viewport/environment/hours.ts";
import { Land } from "../../viewport/environment/Land.tsx";
import { NightLights } from "../../viewport/environment/NightLights.tsx";
import { Sky } from "../../viewport/environment/Sky.tsx";
import { FineSun, Sun } from "../../viewport/environment/Sun.tsx";
import { gridStrength } from "../../viewport/environment/surfaces.ts";
import { setNight } from "../../viewport/nightLight.ts";
import { isOrthographic } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { modelGlowsIn } from "../art/index.ts";
import { useEnvironment } from "./environment.ts";

const hasShadows = ({ shadows }: { shadows: boolean }): boolean => shadows;
const castsShadows = ({ style, styles, otherStyles }: BuiltCell): boolean =>
  style.shadows || (styles.some(hasShadows) && otherStyles().some(hasShadows));

function Glows({ built }: { built: BuiltCell }): ReactNode {
  const state = useView((view) => view.state);
  const library = useArtFiles((files) => files.library);
  const tiles = built.tiles(state);
  const ofModels = useMemo(() => modelGlowsIn(tiles, library), [tiles, library]);
  return <NightLights built={built} state={state} ofModels={ofModels} />;
}

/** The world around a cell: sky, light, haze, ground and paving. */
export default function Environment({
  built,
  shadowSize = 2048,
}: {
  built: BuiltCell;
  shadowSize?: number;
}): ReactNode {
  const { night, grid, cableShadows } = useEnvironment();
  const Light = cableShadows || castsShadows(built) ? FineSun : Sun;
  const isWalking = useRoaming(({ gait }) => gait === "walk");
  const hour = night ? NIGHT : DAY;
  const invalidate = useThree((three) => three.invalidate);
  const haze = useMemo(() => new Fog(hour.horizon), [hour]);

  useLayoutEffect(() => {
    setNight(night);
    gridStrength.value = Number(grid && !isWalking);
    invalidate();
  }, [night, grid, isWalking, invalidate]);

  // The haze draws back as the camera rises, so that a whole town can be seen from above.
  useFrame(({ camera }) => {
    const { position, far } = camera;
    const height = Math.abs(position.y - built.layout.ground(position.x, position.z));
    haze.far = Math.min(far, 330 + height * 12);
    haze.near = Math.min(far * 0.8, 4 + height * 4);
    if (isOrthographic(camera)) [haze.near, haze.far] = [2 * far, 3 * far];
  });

  return (
    <>
      <primitive attach="fog" object={haze} />
      <hemisphereLight color={hour.skyLight} groundColor={hour.bounce} intensity={hour.skyStrength} />
      <Light layout={built.layout} hour={hour} shadowSize={shadowSize} />
      <Sky hour={hour} />
      {night && <Glows built={built} />}
      {night && <Bloom />}
      {!built.layout.ground.level && <Land built={built} />}
    </>
  );
}
