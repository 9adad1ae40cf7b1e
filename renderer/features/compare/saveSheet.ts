import { savePicture } from "../../../shared/ipc/picture.ts";
import { call } from "../../editor/state/bridge.ts";
import { setPlaying } from "../../editor/state/clock.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { capitalised } from "../../ui/words.ts";
import type { Arrangement } from "./arrange.ts";
import { useComparison } from "./comparison.ts";
import type { Photographer } from "./PanePictures.tsx";
import { figuresOf, type Panes, styleName } from "./usePanes.ts";

export interface SheetContent {
  title: string;
  arrangement: Arrangement;
  panes: Panes;
  /** Of one pane. */
  aspect: number;
}

/** Pixels. A pane has at least this area, and a lone one more. */
const PANE_AREA = 640 * 440;
const SHEET_AREA = 1920 * 1080;
const [GAP, HEADING, CAPTION] = [12, 56, 32];
const FONT = '"Inter Variable", system-ui, sans-serif';

/** The panes are drawn again, so that the picture is as sharp from a small window as from a big one. */
async function drawSheet(
  { title, arrangement, panes, aspect }: SheetContent,
  camera: Photographer,
): Promise<OffscreenCanvas> {
  const { columns, rows } = arrangement;
  const height = Math.round(Math.sqrt(Math.max(PANE_AREA, SHEET_AREA / columns / rows) / aspect));
  const width = Math.round(height * aspect);
  const sheet = new OffscreenCanvas(GAP + columns * (width + GAP), HEADING + rows * (height + CAPTION + GAP));
  const pen = sheet.getContext("2d");
  if (!pen) throw new Error("There is not enough memory for the picture.");
  const write = (text: string, x: number, y: number, most: number, look: Partial<typeof pen>): void =>
    Object.assign(pen, look).fillText(text, x, y, most);
  const strong = { font: `600 17px ${FONT}`, fillStyle: "#e6e8ec", textAlign: "left" } as const;
  const faint = { font: `15px ${FONT}`, fillStyle: "#9aa2b1", textAlign: "right" } as const;

  pen.fillStyle = "#121418";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  write(title, GAP, 37, sheet.width - 2 * GAP, { ...strong, font: `600 24px ${FONT}` });
  await camera.photograph(width, height, ({ key, state, column, row }, picture) => {
    const built = panes.get(key);
    if (!built) return;
    const [x, y] = [GAP + column * (width + GAP), HEADING + row * (height + CAPTION + GAP)];
    pen.drawImage(picture, x, y);
    write(`${styleName(built.style)} · ${capitalised(state)}`, x, y + height + 23, width * 0.45, strong);
    write(figuresOf(built, state), x + width, y + height + 23, width * 0.53, faint);
  });
  return sheet;
}

export async function saveSheet(name: string, content: SheetContent, camera: Photographer): Promise<void> {
  const path = await reportingFailure("The sheet was not saved", async () => {
    // Every pane shows the same moment.
    setPlaying(false);
    const sheet = await drawSheet(content, camera);
    // Closing the comparison takes its panes away, and so cancels the picture.
    if (!useComparison.getState().open) return undefined;
    const png = await sheet.convertToBlob();
    return call(savePicture, { name, png: new Uint8Array(await png.arrayBuffer()) });
  });
  if (path) notify("done", "Saved the sheet", path);
}
