import { Canvas } from "@react-three/fiber";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Step } from "../../../shared/format/problem.ts";
import { Button } from "../../ui/Button.tsx";
import { EDITING_FOV } from "../../viewport/camera.ts";
import css from "./merging.module.css";
import { keep, type Resolution, SIDES } from "./resolution.ts";
import { SidePictures } from "./SidePictures.tsx";
import { useSide } from "./useSide.ts";
import { describeValue, SIDE_NAMES } from "./words.ts";

const CAMERA = { manual: true, fov: EDITING_FOV, near: 0.2, far: 6000 };
const WHOLE_FILE: Step[] = [];

/** The clash in view as each side has it, or the merged file if nothing clashes. */
export function Sides({ resolution }: { resolution: Resolution }): ReactNode {
  const { clashes, choices, current, labels } = resolution;
  const clash = clashes.at(current);
  const views = [useSide(resolution, "ours"), useSide(resolution, "theirs")].slice(0, clash ? 2 : 1);
  const [surface, setSurface] = useState<HTMLElement | null>(null);
  return (
    <div className={css.sides}>
      <div className={css.pictures}>
        <Canvas frameloop="demand" shadows="percentage" camera={CAMERA}>
          {surface && <SidePictures views={views} path={clash?.path ?? WHOLE_FILE} surface={surface} />}
        </Canvas>
        <div ref={setSurface} className={css.panes}>
          {views.map(({ built, isBehind, fault }, index) => {
            const side = SIDES[index];
            const name = clash ? SIDE_NAMES[side] : "Merged";
            return (
              <figure key={side} aria-label={name} aria-busy={isBehind} data-kept={choices[current] === side}>
                <figcaption>
                  {name} {clash && labels[side] !== side && <small>{labels[side]}</small>}
                </figcaption>
                {!built && <p>{fault ?? (isBehind ? "Stringing cables…" : "This file has nothing to draw.")}</p>}
              </figure>
            );
          })}
        </div>
      </div>
      {clash && (
        <div className={css.values}>
          {SIDES.map((side) => (
            <div key={side}>
              <output aria-label={`${SIDE_NAMES[side]} has`}>{describeValue(clash, side)}</output>
              <Button
                label={`Keep ${side}`}
                icon={choices[current] === side ? Check : undefined}
                keys={side === "ours" ? "←" : "→"}
                tipSide="top"
                pressed={choices[current] === side}
                onClick={() => keep(side)}
              />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
