import { useEffect } from "react";
import { sceneChanged, watchScene } from "../../../shared/ipc/scenes.ts";
import { call, listen } from "../../editor/state/bridge.ts";
import { currentBuiltCell, useBuiltCell } from "../../editor/state/builtCell.ts";
import { useDocument } from "../../editor/state/document.ts";
import { importAgain, useSceneImport } from "./sceneImport.ts";

/** Imports the scene of the cell in view again whenever its file changes. */
export function useSceneWatcher(): void {
  const folder = useDocument((document) => document.folder);
  const file = useBuiltCell()?.cell.source?.file;
  const watches = useSceneImport((state) => state.watches);
  const choices = useSceneImport((state) => state.choices);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a choice can make the same file readable.
  useEffect(() => {
    if (folder === undefined || file === undefined || !watches) return;
    let isCurrent = true;
    void call(watchScene, file).then((watching) => isCurrent && useSceneImport.setState({ isOutOfReach: !watching }));
    const stopListening = listen(sceneChanged, () => {
      const cell = currentBuiltCell()?.cell;
      if (cell?.source?.file === file) void importAgain(cell);
    });
    return () => {
      isCurrent = false;
      stopListening();
      useSceneImport.setState({ isOutOfReach: false });
      void call(watchScene, undefined);
    };
  }, [folder, file, watches, choices]);
}
