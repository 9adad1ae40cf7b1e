import { useEffect, useState } from "react";
import type { Cell, State } from "../../shared/format/cell.ts";
import { count } from "../../shared/format/count.ts";
import type { Project } from "../../shared/format/project.ts";
import type { Style } from "../../shared/format/style.ts";
import { triangleCount } from "../../shared/mesh/meshBuilder.ts";
import { type Scene, sceneBuilder } from "../../shared/scene/scene.ts";
import { onDemand } from "../../shared/scene/stage.ts";
import { capitalised } from "../ui/words.ts";
import type { Slot } from "./arrange.ts";

/** Each slot that is ready, by its key. */
export type Panes = ReadonlyMap<string, Scene>;

export const styleName = ({ id, name }: Style): string => name || capitalised(id);

export function figuresOf(scene: Scene, state: State): string {
  const triangles = triangleCount(scene.mesh(state)).toLocaleString("en");
  return `${count(scene.stringing.cables.length, "cable")} · ${triangles} triangles`;
}

/** Builds one pane at a time, with a frame between, so that the interface stays alive. */
export function usePanes(project: Project, cell: Cell, slots: readonly Slot[]): Panes {
  const [builderOf] = useState(() => onDemand((_style: string) => sceneBuilder()));
  const [panes, setPanes] = useState<Panes>(new Map());
  useEffect(() => {
    const waiting = [...slots];
    let frame = 0;
    const buildNext = (): void => {
      const slot = waiting.shift();
      if (!slot) return;
      const scene = builderOf(slot.style)(project, { ...cell, style: slot.style });
      const mesh = scene.mesh(slot.state);
      setPanes((built) =>
        built.get(slot.key)?.mesh(slot.state) === mesh ? built : new Map(built).set(slot.key, scene),
      );
      frame = requestAnimationFrame(buildNext);
    };
    frame = requestAnimationFrame(buildNext);
    return () => cancelAnimationFrame(frame);
  }, [project, cell, slots, builderOf]);
  return panes;
}
