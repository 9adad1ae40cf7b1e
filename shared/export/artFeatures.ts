import { artOfCell, artOfStyle } from "../art/uses.ts";
import { isPictureFile } from "../format/art.ts";
import type { Style } from "../format/style.ts";
import type { ExportFeature } from "./exportVersion.ts";
import { whereRestyled } from "./otherStyles.ts";

const ofStyle = (name: string, isUsed: (style: Style) => boolean): ExportFeature => ({
  name,
  usedAt: (built) =>
    isUsed(built.style) ? ["style"] : built.otherStyles().some(isUsed) ? whereRestyled(built) : undefined,
});

/** A released runtime would leave the models out, and draw every cable as a bare tube. */
export const ART_FEATURES: readonly ExportFeature[] = [
  ofStyle("a style with models of its own", (style) => artOfStyle(style).some(({ art }) => !isPictureFile(art))),
  ofStyle("a style with a texture", (style) => artOfStyle(style).some(({ art }) => isPictureFile(art))),
  ofStyle("a style of rope", ({ body }) => body === "rope"),
  ofStyle("a style of chain", ({ body }) => body === "chain"),
  { name: "a model that is hung by hand", usedAt: ({ cell }) => artOfCell(cell)[0]?.path },
];
