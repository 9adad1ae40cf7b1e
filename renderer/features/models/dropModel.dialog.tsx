import { type ReactNode, useEffect, useState } from "react";
import { isModelFile } from "../../../shared/models/model.ts";
import { notify } from "../../editor/state/notices.ts";
import { importIfLevel } from "../levels/index.ts";
import { needProject } from "../project/index.ts";
import { offerModel } from "./modelImport.ts";
import css from "./models.module.css";

/** Side files that are dropped with a model are passed over: they are found through the model. */
async function takeFiles(files: File[]): Promise<void> {
  const models = files.filter(({ name }) => isModelFile(name));
  if (models.length === 0) return notify("warning", "That is not a glTF model", "Drop a .glb or a .gltf file.");
  if (!(await needProject())) return;
  for (const path of models.map(window.bridge.pathOf))
    if ((await importIfLevel(path)) === "model") await offerModel(path);
}

export default function DropModel(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: "dragover" | "dragleave" | "drop", react: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          // A part of the window, such as the style form, may have taken it already.
          if (event.defaultPrevented) return setOver(false);
          event.preventDefault();
          react(event);
        },
        { signal: listening.signal },
      );
    onFiles("dragover", () => setOver(true));
    onFiles("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    onFiles("drop", ({ dataTransfer }) => {
      setOver(false);
      void takeFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  return isOver && <div className={css.dropZone}>Drop a level to string it, or a model to make a recipe of it</div>;
}
