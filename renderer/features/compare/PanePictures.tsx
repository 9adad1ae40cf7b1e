import { createPortal, useFrame, useThree } from "@react-three/fiber";
import { Fragment, type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { Scene as World } from "three";
import { onDemand } from "../../../shared/util/memoizeLast.ts";
import { useClock, usePlayback } from "../../editor/state/clock.ts";
import { castersIn } from "../../viewport/environment/Sun.tsx";
import Buildings from "../buildings/buildings.layer.tsx";
import { CableObjects } from "../cables/CableObjects.tsx";
import { HarbourObjects } from "../harbour/HarbourObjects.tsx";
import Setting from "../viewing/environment.layer.tsx";
import { useSetting } from "../viewing/environment.ts";
import type { Arrangement, Slot } from "./arrange.ts";
import { drawPane } from "./drawPane.ts";
import type { Panes } from "./usePanes.ts";

export interface Photographer {
  /** Draws each pane at this size, and hands over a canvas that holds it until the next. */
  photograph(width: number, height: number, take: (slot: Slot, picture: HTMLCanvasElement) => void): Promise<void>;
}

interface Props {
  arrangement: Arrangement;
  panes: Panes;
  ref: Ref<Photographer>;
}

/** Draws the panes side by side on one canvas, each only when it would look different. */
export function PanePictures({ arrangement, panes, ref }: Props): ReactNode {
  const { gl, camera, size, viewport, invalidate, get: three } = useThree();
  const photographing = useRef(false);
  const night = useSetting((setting) => setting.night);
  const [worldOf] = useState(() => onDemand((_style: string) => new World()));
  const drawn = useRef({ sheet: "", panes: new Map<string, unknown[]>() });
  const { columns, rows, slots } = arrangement;
  const ready = slots.flatMap((slot) => {
    const scene = panes.get(slot.key);
    return scene ? [{ ...slot, scene }] : [];
  });
  useEffect(() => invalidate());

  useFrame(() => {
    if (photographing.current) return;
    const sheet = [size.width, size.height, viewport.dpr, columns, slots.map(({ key }) => key)].join();
    if (drawn.current.sheet !== sheet) {
      drawn.current = { sheet, panes: new Map() };
      gl.setClearColor(0, 0);
      gl.clear();
    }
    camera.updateMatrixWorld();
    const view = [...camera.matrixWorld.elements, ...camera.projectionMatrix.elements].join();
    const moment = [view, night, useClock.getState().time, usePlayback.getState().reducedFlashing];
    const [width, height] = [size.width / columns, size.height / rows];
    gl.setScissorTest(true);
    for (const { key, style, state, column, row, scene } of ready) {
      const look = [...moment, scene, castersIn(worldOf(style))];
      if (drawn.current.panes.get(key)?.every((value, i) => value === look[i])) continue;
      drawn.current.panes.set(key, look);
      const area = [column * width, (rows - 1 - row) * height, width, height] as const;
      gl.setViewport(...area);
      gl.setScissor(...area);
      drawPane(gl, worldOf(style), camera, state);
    }
    gl.setScissorTest(false);
  }, 1);

  useImperativeHandle(ref, () => ({
    async photograph(width, height, take) {
      photographing.current = true;
      try {
        for (const slot of ready) {
          await new Promise((resume) => setTimeout(resume));
          gl.setDrawingBufferSize(width, height, 1);
          drawPane(gl, worldOf(slot.style), camera, slot.state);
          take(slot, gl.domElement);
        }
      } finally {
        const now = three();
        gl.setDrawingBufferSize(now.size.width, now.size.height, now.viewport.dpr);
        photographing.current = false;
        drawn.current.sheet = "";
        invalidate();
      }
    },
  }));

  return [...new Map(ready.map(({ style, scene }) => [style, scene]))].map(([style, scene]) => (
    <Fragment key={style}>
      {createPortal(
        <>
          <Setting scene={scene} shadowSize={1024} />
          <Buildings scene={scene} />
          <HarbourObjects scene={scene} />
          {ready
            .filter((pane) => pane.style === style)
            .map((pane) => (
              <group key={pane.state} userData={{ state: pane.state }}>
                <CableObjects scene={pane.scene} state={pane.state} />
              </group>
            ))}
        </>,
        worldOf(style),
      )}
    </Fragment>
  ));
}
