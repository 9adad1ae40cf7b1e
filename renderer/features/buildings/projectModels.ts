import { useEffect, useState } from "react";
import { BoxGeometry, MeshLambertMaterial } from "three";
import { loadProjectModel } from "../../../shared/ipc/models.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";
import { forgetMeshes } from "../../editor/state/meshes.ts";
import { forgetModelFaults } from "../../editor/state/modelFaults.ts";
import { notify } from "../../editor/state/notices.ts";
import { FAULT } from "../../viewport/looks.ts";
import { disposeLook, forgetTextures, lookOf, type ModelLook } from "../../viewport/modelLook.ts";

/** Stands where a model that cannot be read would be. */
const PLACEHOLDER: ModelLook = {
  bounds: { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] },
  pieces: [
    {
      geometry: new BoxGeometry(),
      material: new MeshLambertMaterial({ color: FAULT, transparent: true, opacity: 0.55 }),
    },
  ],
  warnings: [],
};

const looks = new Map<string, Promise<ModelLook>>();
const listeners = new Set<() => void>();

async function load(path: string): Promise<ModelLook> {
  try {
    const look = await lookOf(await call(loadProjectModel, path));
    if (look.warnings.length > 0) notify("warning", `Part of ${path} is left out`, look.warnings.join("\n"));
    return look;
  } catch (error) {
    notify("error", "A model cannot be drawn", (error as Error).message);
    return PLACEHOLDER;
  }
}

/** A model of the open project. It is read once, and never fails: a placeholder stands in for it. */
export function projectModel(path: string): Promise<ModelLook> {
  const look = looks.get(path) ?? load(path);
  looks.set(path, look);
  return look;
}

export function forgetModels(): void {
  for (const look of looks.values()) void look.then(disposeLook);
  looks.clear();
  forgetTextures();
}

export function reloadModels(): void {
  forgetModels();
  forgetModelFaults();
  forgetMeshes();
  for (const listener of listeners) listener();
}

/** Undefined until it has been read. */
export function useProjectModel(path: string): ModelLook | undefined {
  const folder = useDocument((document) => document.folder);
  const [look, setLook] = useState<ModelLook>();
  useEffect(() => {
    let wanted = folder !== undefined;
    const show = (): void => void projectModel(path).then((loaded) => wanted && setLook(loaded));
    if (wanted) show();
    listeners.add(show);
    return () => {
      wanted = false;
      listeners.delete(show);
    };
  }, [path, folder]);
  return look;
}

/** Milliseconds between the pictures of a level that is still being read. */
const WHILE_READING = 400;

/** Those of many models that have been read. They arrive some at a time, since each arrival draws them all again. */
export function useProjectModels(paths: readonly string[]): ReadonlyMap<string, ModelLook> {
  const folder = useDocument((document) => document.folder);
  const [shown, setShown] = useState<ReadonlyMap<string, ModelLook>>(new Map());
  const list = paths.join("\n");
  useEffect(() => {
    if (folder === undefined || list === "") return;
    let reading: Map<string, ModelLook> | undefined;
    function show(): void {
      const [wanted, read] = [list.split("\n"), new Map<string, ModelLook>()];
      let shownAt = performance.now();
      reading = read;
      for (const path of wanted) {
        void projectModel(path).then((look) => {
          read.set(path, look);
          if (reading !== read || (read.size < wanted.length && performance.now() < shownAt + WHILE_READING)) return;
          shownAt = performance.now();
          setShown((before) => new Map([...(read.size < wanted.length ? before : []), ...read]));
        });
      }
    }
    show();
    listeners.add(show);
    return () => {
      reading = undefined;
      listeners.delete(show);
    };
  }, [list, folder]);
  return shown;
}
