import { createPortal, useFrame, useThree } from "@react-three/fiber";
import { Fragment, type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { Scene } from "three";
import { onDemand } from "../../../shared/util/memoizeLast.ts";
import { useClock, usePlayback } from "../../editor/state/clock.ts";
import { castersIn } from "../../viewport/environment/Sun.tsx";
import { allScenery } from "../../viewport/scenery.ts";
import { CableObjects } from "../cables/index.ts";
import { Environment, useEnvironment } from "../viewing/index.ts";
import type { Arrangement, Slot } from "./arrange.ts";
import { CAPTION_HEIGHT } from "./comparison.ts";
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
  const night = useEnvironment((environment) => environment.night);
  const [worldOf] = useState(() => onDemand((_style: string) => new Scene()));
  const drawn = useRef({ sheet: "", panes: new Map<string, unknown[]>() });
  const { columns, rows, slots } = arrangement;
  const ready = slots.flatMap((slot) => {
    const built = panes.get(slot.key);
    return built ? [{ ...slot, built }] : [];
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
    for (const { key, style, state, column, row, built } of ready) {
      const look = [...moment, built, castersIn(worldOf(style))];
      if (drawn.current.panes.get(key)?.every((value, i) => value === look[i])) continue;
      drawn.current.panes.set(key, look);
      const area = [
        column * width,
        (rows - 1 - row) * height + CAPTION_HEIGHT,
        width,
        Math.max(1, height - CAPTION_HEIGHT),
      ] as const;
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

  return [...new Map(ready.map(({ style, built }) => [style, built]))].map(([style, built]) => (
    <Fragment key={style}>
      {createPortal(
        <>
          <Environment built={built} shadowSize={1024} />
          {allScenery().map(([key, Part]) => (
            <Part key={key} built={built} />
          ))}
          {ready
            .filter((pane) => pane.style === style)
            .map((pane) => (
              <group key={pane.state} userData={{ state: pane.state }}>
                <CableObjects built={pane.built} state={pane.state} />
              </group>
            ))}
        </>,
        worldOf(style),
      )}
    </Fragment>
  ));
}
