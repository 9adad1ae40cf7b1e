import { Anchor, Image, Lamp, UtilityPole, Waves, X } from "lucide-react";
import type { ReactNode } from "react";
import { skinOf } from "../../../shared/art/skin.ts";
import { type ArtSlot, withArtIn } from "../../../shared/edits/art.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { putStyle } from "../../../shared/edits/styles.ts";
import { isPictureFile, isStyleFile } from "../../../shared/format/art.ts";
import type { Style } from "../../../shared/format/style.ts";
import { findStyle } from "../../../shared/layout/builtIn.ts";
import { isModelFile } from "../../../shared/models/model.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Note, Row } from "../../ui/Section.tsx";
import { offerPole } from "../models/index.ts";
import css from "./art.module.css";
import { fileNameOf, importArt } from "./artImport.ts";
import { DropSlot, useFileDrop } from "./DropSlot.tsx";
import { ArtFaults, revealSlotOf } from "./ModelFields.tsx";
import { importStyleFrom } from "./styleFiles.ts";

const NORMAL_MAP_NAME = /normal|[-_ .](n|nor|nrm|norm)([-_ .]|$)/i;

/** A file takes a while to copy, so its edit starts from the style as it is by then. */
const changeStyle =
  (id: string, change: (style: Style) => Style): Edit =>
  (project) => {
    const style = findStyle(project.styles, id);
    return style ? putStyle(change(style))(project) : project;
  };

const putIn = (id: string, slot: ArtSlot, file: string): Promise<void> =>
  importArt(file, (path) => {
    revealSlotOf(path);
    edit(
      `Add ${fileNameOf(path)} to style`,
      changeStyle(id, (style) => withArtIn(style, slot, path, useArtFiles.getState().library.get(path))),
    );
  });

/** The whole form takes a drop: a model is hung, a picture is the texture, and a style's file is imported. */
export function StyleDrop({
  style,
  cellId,
  children,
}: {
  style: Style;
  cellId: string;
  children: ReactNode;
}): ReactNode {
  const drop = useFileDrop(async (files) => {
    // Pictures that come with a model are its own.
    const [models, styles, pictures] = [isModelFile, isStyleFile, isPictureFile].map((is) => files.filter(is));
    for (const file of styles) await importStyleFrom(file, cellId);
    for (const file of models) await putIn(style.id, "hanger", file);
    for (const file of models.length > 0 ? [] : pictures)
      await putIn(style.id, NORMAL_MAP_NAME.test(fileNameOf(file)) ? "normalMap" : "texture", file);
    if (models.length + styles.length + pictures.length === 0)
      notify("warning", "A style cannot use that", "Drop a glTF model, a PNG or JPEG picture, or a style's file.");
  });
  return (
    <div className={css.form} {...drop}>
      {children}
    </div>
  );
}

function Picture({ style, slot, label }: { style: Style; slot: "texture" | "normalMap"; label: string }): ReactNode {
  const path = style[slot];
  const remove = (): void => edit(`Remove ${label.toLowerCase()}`, putStyle({ ...style, [slot]: undefined }));
  return (
    <>
      <Row label={label}>
        <DropSlot
          label={label}
          text={path ? fileNameOf(path) : "None"}
          kind="picture"
          icon={slot === "texture" ? Image : Waves}
          onFile={(file) => putIn(style.id, slot, file)}
        />
        {path && <Button look="icon" icon={X} label={`Remove ${label.toLowerCase()}`} onClick={remove} />}
      </Row>
      <ArtFaults path={path} />
    </>
  );
}

/** Where a designer's own models and pictures come into a style. */
export function StyleArt({ style }: { style: Style }): ReactNode {
  const skin = skinOf(
    style,
    useArtFiles((files) => files.library),
  );
  const setPole = (pole: string): Edit => changeStyle(style.id, (row) => ({ ...row, pole }));
  return (
    <>
      <Note>Drop your own glTF model here, to use it as a:</Note>
      <div className={css.slots}>
        <DropSlot
          label="Model as a hanger"
          text="Hanger"
          kind="model"
          icon={Lamp}
          onFile={(file) => putIn(style.id, "hanger", file)}
        />
        <DropSlot
          label="Model as a bracket"
          text="Bracket"
          kind="model"
          icon={Anchor}
          onFile={(file) => putIn(style.id, "bracket", file)}
        />
        <DropSlot
          label="Model as a pole"
          text="Pole"
          kind="model"
          icon={UtilityPole}
          onFile={(file) => offerPole(file, setPole)}
        />
      </div>
      <Picture style={style} slot="texture" label="Texture" />
      <Picture style={style} slot="normalMap" label="Normal map" />
      {skin && (skin.texture ?? skin.normalMap) && (
        <SliderField
          label="Its length"
          value={style.textureLength ?? Number((1 / skin.repeat).toFixed(3))}
          range={[0.02, 2]}
          limits={[0.005, 100]}
          step={0.01}
          toEdit={(textureLength) => putStyle({ ...style, textureLength })}
        />
      )}
    </>
  );
}
