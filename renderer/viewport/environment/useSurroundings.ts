import { useFrame, useThree } from "@react-three/fiber";
import { useState } from "react";
import type { Camera } from "three";
import { planDistance, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";

export interface Surroundings {
  centre: Vec3;
  radius: number;
}

/** The radius is at least this many times the camera's height. */
const SEEN = 4;

function around({ position: { x, y, z } }: Camera, { ground }: Layout, least: number): Surroundings {
  const floor = Number.isFinite(ground(x, z)) ? ground(x, z) : y;
  const doublings = Math.ceil(Math.log2(Math.max(1, (SEEN * Math.abs(y - floor)) / least)));
  return { centre: [x, floor, z], radius: least * 2 ** doublings };
}

/** A disc round the camera that grows as it rises. It changes seldom, so costly things can be made for it. */
export function useSurroundings(layout: Layout, leastRadius: number): Surroundings {
  const three = useThree(({ get }) => get);
  const [held, hold] = useState(() => around(three().camera, layout, leastRadius));
  useFrame(({ camera }) => {
    const now = around(camera, layout, leastRadius);
    if (now.radius !== held.radius || planDistance(now.centre, held.centre) > held.radius / 4) hold(now);
  });
  return held;
}
