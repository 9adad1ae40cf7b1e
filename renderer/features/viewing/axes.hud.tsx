import { addAfterEffect } from "@react-three/fiber";
import type { ReactNode } from "react";
import { Fragment, useSyncExternalStore } from "react";
import { Euler, Quaternion, Vector3 } from "three";
import { AXES, alongAxis } from "../../../shared/geometry/bounds.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { length2, roundPoint, scale } from "../../../shared/geometry/vector.ts";
import { runAction } from "../../editor/actions/table.ts";
import { ARROWS } from "../../editor/tools/gizmoShape.ts";
import { Button } from "../../ui/Button.tsx";
import { capitalised } from "../../ui/words.ts";
import type { Side } from "../../viewport/camera.ts";
import { cameraRig, toggleSide } from "../../viewport/camera.ts";
import { useProjection } from "../../viewport/projection.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import css from "./axes.module.css";

/** Pixels from the middle to the end of an axis. */
const REACH = 27;

/** There is no view from under the ground. */
const ENDS: { axis: number; way: number; side?: Side }[] = [
  { axis: 0, way: 1, side: "right" },
  { axis: 0, way: -1, side: "left" },
  { axis: 1, way: 1, side: "top" },
  { axis: 1, way: -1 },
  { axis: 2, way: 1, side: "front" },
  { axis: 2, way: -1, side: "back" },
];

/** The world's axes as the camera sees them, as text so that a pan or a zoom changes nothing. */
function seenAxes(): string {
  const { azimuthAngle: turn = 0, polarAngle: tilt = 1 } = cameraRig()?.controls ?? {};
  const toView = new Quaternion().setFromEuler(new Euler(tilt - Math.PI / 2, turn, 0, "YXZ")).invert();
  return JSON.stringify(
    AXES.map((axis) => roundPoint(new Vector3(...alongAxis(axis)).applyQuaternion(toView).toArray(), 2)),
  );
}

/** Shows which way the camera looks. A click on an axis looks along it. */
export default function Axes(): ReactNode {
  const axes: Vec3[] = JSON.parse(useSyncExternalStore(addAfterEffect, seenAxes));
  const orthographic = useProjection((projection) => projection.orthographic);
  if (useRoaming(({ gait }) => gait)) return null;
  return (
    <div className={css.widget} role="toolbar" aria-label="Axes">
      <div className={css.ball}>
        {ENDS.map(({ axis, way, side }) => {
          const [x, y, z] = scale(axes[axis], way * REACH);
          const style = { color: ARROWS[axis].color, zIndex: Math.round(z + 2 * REACH) };
          return (
            <Fragment key={`${axis}/${way}`}>
              {way > 0 && (
                <i style={{ ...style, zIndex: 0, width: length2(x, y), rotate: `${Math.atan2(-y, x)}rad` }} />
              )}
              <button
                type="button"
                tabIndex={-1}
                disabled={!side}
                aria-label={side ? `Look from the ${side}` : "Below"}
                title={side && `${capitalised(side)} view`}
                data-positive={way > 0}
                style={{ ...style, translate: `${x}px ${-y}px` }}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => side && toggleSide(side)}
              >
                <span>{way > 0 && "XYZ"[axis]}</span>
              </button>
            </Fragment>
          );
        })}
      </div>
      <Button
        look="tab"
        label={orthographic ? "Orthographic" : "Perspective"}
        onClick={() => runAction("view.orthographic")}
      />
    </div>
  );
}
