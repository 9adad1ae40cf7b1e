import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { Box3, DirectionalLight, type Object3D, Sphere, Vector3 } from "three";
import { unionOf } from "../../../shared/geometry/bounds.ts";
import { boxBoundsOf } from "../../../shared/layout/buildingBounds.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { useDisposable } from "../useDisposable.ts";
import { type Hour, SUNWARD } from "./hours.ts";
import { useSurroundings } from "./useSurroundings.ts";

/** Room for trim that has no collision box. */
const MARGIN = 4;
const FINE_RADIUS = 80;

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

/** Changes when something that casts a shadow comes or goes, as a model does once it has loaded, or says that it moved. */
export function castersIn(root: Object3D): number {
  let sum = 0;
  root.traverseVisible(({ castShadow, id, userData }) => {
    if (castShadow) sum += id + (userData.shadowVersion ?? 0);
  });
  return sum;
}

interface Props {
  layout: Layout;
  hour: Hour;
  shadowSize: number;
}

/** A cable's shadow needs a finer map, so in a large cell that covers only what is round the camera. */
export function FineSun(props: Props): ReactNode {
  const { centre, radius } = useSurroundings(props.layout, FINE_RADIUS);
  const most = useMemo(() => new Sphere(new Vector3(...centre), radius), [centre, radius]);
  return <Sun {...props} shadowSize={2 * props.shadowSize} most={most} />;
}

/** Its shadows cover the whole layout, unless `most` is smaller, and are drawn again only when they change. */
export function Sun({ layout, hour, shadowSize, most }: Props & { most?: Sphere }): ReactNode {
  const sun = useDisposable(useMemo(() => makeSun(shadowSize), [shadowSize]));
  const invalidate = useThree((three) => three.invalidate);
  useLayoutEffect(() => {
    const whole = boundsOf(layout);
    aim(sun, most && most.radius < whole.radius ? most : whole);
    invalidate();
  }, [sun, layout, most, invalidate]);
  const drawn = useRef(0);
  useFrame(({ scene }) => {
    const casters = castersIn(scene);
    if (casters !== drawn.current) sun.shadow.needsUpdate = true;
    drawn.current = casters;
  });
  return <primitive object={sun} color={hour.sun} intensity={hour.sunStrength} />;
}
