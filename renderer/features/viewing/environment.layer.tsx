import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { Fog } from "three";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { nightGlow } from "../../viewport/buildingMaterial.ts";
import { DAY, NIGHT } from "../../viewport/environment/hours.ts";
import { Land } from "../../viewport/environment/Land.tsx";
import { Sky } from "../../viewport/environment/Sky.tsx";
import { Sun } from "../../viewport/environment/Sun.tsx";
import { gridStrength } from "../../viewport/environment/surfaces.ts";
import { isOrthographic } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { useEnvironment } from "./environment.ts";

/** The world around a cell: sky, light, haze, ground and paving. */
export default function Environment({
  built,
  shadowSize = 2048,
}: {
  built: BuiltCell;
  shadowSize?: number;
}): ReactNode {
  const { night, grid } = useEnvironment();
  const isWalking = useRoaming(({ gait }) => gait === "walk");
  const hour = night ? NIGHT : DAY;
  const invalidate = useThree((three) => three.invalidate);
  const haze = useMemo(() => new Fog(hour.horizon), [hour]);

  useLayoutEffect(() => {
    nightGlow.value = Number(night);
    gridStrength.value = Number(grid && !isWalking);
    invalidate();
  }, [night, grid, isWalking, invalidate]);

  // The haze draws back as the camera rises, so that a whole town can be seen from above.
  useFrame(({ camera }) => {
    const { position, far } = camera;
    const height = Math.abs(position.y - built.layout.ground(position.x, position.z));
    haze.far = Math.min(far, 520 + height * 9);
    haze.near = Math.min(far * 0.8, 50 + height * 2.5);
    if (isOrthographic(camera)) [haze.near, haze.far] = [2 * far, 3 * far];
  });

  return (
    <>
      <primitive attach="fog" object={haze} />
      <hemisphereLight color={hour.skyLight} groundColor={hour.bounce} intensity={hour.skyStrength} />
      <Sun layout={built.layout} hour={hour} shadowSize={shadowSize} />
      <Sky hour={hour} />
      {!built.layout.ground.level && <Land built={built} />}
    </>
  );
}
