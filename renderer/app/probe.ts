// Lets tests and picture scripts aim the camera and see what the editor holds. They edit by mouse and keys.
// It is an entry of its own, which the page never loads and packages leave out. The tests put it in from outside.

import { currentBuiltCell } from "../editor/state/builtCell.ts";
import { currentProject, useDocument } from "../editor/state/document.ts";
import { isStringing } from "../editor/state/strung.ts";
import { useView } from "../editor/state/view.ts";
import { isUploadingCables } from "../viewport/batches/TiledCables.ts";
import { cameraIsStill, lookFrom, rendererInfo, toWindow } from "../viewport/camera.ts";
import { isAnyBackgroundBusy } from "../workers/Background.ts";

const extras = import.meta.glob<object>("../**/*.probe.ts", { eager: true, import: "probe" });

const probe = {
  project: currentProject,
  built: currentBuiltCell,
  view: useView.getState,
  undoLabels: () => useDocument.getState().history.past.map(({ label }) => label),
  isStringing,
  isBusy: () => isAnyBackgroundBusy() || isUploadingCables(),
  toWindow,
  lookFrom,
  cameraIsStill,
  rendererInfo,
};

Object.assign(window, { probe: Object.assign(probe, ...Object.values(extras)) });
