import type { LucideIcon } from "lucide-react";
import { type DOMAttributes, type ReactNode, type Ref, useState } from "react";
import { isPictureFile } from "../../../shared/format/art.ts";
import { isModelFile } from "../../../shared/models/model.ts";
import { notify } from "../../editor/state/notices.ts";
import css from "./art.module.css";
import { chooseArt } from "./artImport.ts";

/** Takes dropped files for itself, ahead of whatever holds it. */
export function useFileDrop(take: (files: string[]) => unknown): DOMAttributes<HTMLElement> & { "data-over": boolean } {
  const [isOver, setOver] = useState(false);
  return {
    "data-over": isOver,
    onDragOver(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      setOver(!event.isDefaultPrevented());
      event.preventDefault();
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      setOver(false);
      if (event.isDefaultPrevented() || event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      take([...event.dataTransfer.files].map((file) => window.bridge.pathOf(file)));
    },
  };
}

const KINDS = {
  model: { accepts: isModelFile, hint: "Drop a .glb or a .gltf file." },
  picture: { accepts: isPictureFile, hint: "Drop a PNG or JPEG picture." },
};

interface Props {
  label: string;
  /** Shown in place of the label. */
  text?: string;
  kind: keyof typeof KINDS;
  icon: LucideIcon;
  ref?: Ref<HTMLButtonElement>;
  /** Gets each file's place on the disk, in turn. */
  onFile(file: string): unknown;
}

/** A place to drop a file on. A click asks for one. */
export function DropSlot({ label, text = label, kind, icon: Icon, ref, onFile }: Props): ReactNode {
  const { accepts, hint } = KINDS[kind];
  const drop = useFileDrop(async (files) => {
    if (!files.some(accepts)) notify("warning", `That is not a ${kind}`, hint);
    for (const file of files.filter(accepts)) await onFile(file);
  });
  const choose = async (): Promise<void> => {
    const file = await chooseArt(kind);
    if (file) await onFile(file);
  };
  return (
    <button
      ref={ref}
      type="button"
      className={css.slot}
      aria-label={label}
      title={`${hint} Or click to choose one.`}
      onClick={choose}
      {...drop}
    >
      <Icon size={15} />
      <span>{text}</span>
    </button>
  );
}
