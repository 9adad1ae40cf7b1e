import { useFrame } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { Box3, DirectionalLight, type Object3D, Sphere, Vector3 } from "three";
import { unionOf } from "../../../shared/geometry/bounds.ts";
import { boxBoundsOf } from "../../../shared/layout/buildingBounds.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { useDisposable } from "../useDisposable.ts";
import { type Hour, SUNWARD } from "./hours.ts";

/** Room for trim that has no collision box. */
const MARGIN = 4;

function boundsOf({ buildings, origin }: Layout): Sphere {
  const { min, max } = buildings.length > 0 ? unionOf(buildings.map(boxBoundsOf)) : { min: origin, max: origin };
  return new Box3(new Vector3(...min), new Vector3(...max)).expandByScalar(MARGIN).getBoundingSphere(new Sphere());
}

function aim({ position, target, shadow }: DirectionalLight, { center, radius }: Sphere): void {
  position.copy(center).addScaledVector(SUNWARD, radius);
  target.position.copy(center);
  target.updateMatrixWorld();
  Object.assign(shadow.camera, {
    left: -radius,
    right: radius,
    top: radius,
    bottom: -radius,
    near: 0,
    far: radius * 4,
  });
  shadow.camera.updateProjectionMatrix();
  const texel = (2 * radius) / shadow.mapSize.x;
  shadow.normalBias = texel * 1.6;
  shadow.bias = -texel / (radius * 4);
  shadow.needsUpdate = true;
}

function makeSun(mapSize: number): DirectionalLight {
  const sun = new DirectionalLight();
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(mapSize);
  sun.shadow.radius = 1.4;
  sun.shadow.autoUpdate = false;
  return sun;
}

/** Changes when something that casts a shadow comes or goes, as a model does once it has loaded. */
export function castersIn(root: Object3D): number {
  let sum = 0;
  root.traverseVisible(({ castShadow, id }) => {
    if (castShadow) sum += id;
  });
  return sum;
}

/** Its shadows cover the whole layout, and are drawn again only when that changes. */
export function Sun({ layout, hour, shadowSize }: { layout: Layout; hour: Hour; shadowSize: number }): ReactNode {
  const sun = useDisposable(useMemo(() => makeSun(shadowSize), [shadowSize]));
  useLayoutEffect(() => aim(sun, boundsOf(layout)), [sun, layout]);
  const drawn = useRef(0);
  useFrame(({ scene }) => {
    const casters = castersIn(scene);
    if (casters !== drawn.current) sun.shadow.needsUpdate = true;
    drawn.current = casters;
  });
  return <primitive object={sun} color={hour.sun} intensity={hour.sunStrength} />;
}
