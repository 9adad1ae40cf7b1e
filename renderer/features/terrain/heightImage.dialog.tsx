import { type ReactNode, useMemo, useState } from "react";
import { setTerrain } from "../../../shared/edits/terrain.ts";
import { include, noBounds, sizeOf } from "../../../shared/geometry/bounds.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { type HeightImage, type HeightRange, terrainOfImage } from "../../../shared/layout/heightImage.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { NumberField, VectorField } from "../../editor/fields/NumberField.tsx";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { Fact } from "../../ui/Section.tsx";
import { useHeightImport } from "./heightImport.ts";
import css from "./terrain.module.css";

const MARGIN = 60;
const SPACINGS = [0.05, 1_000];
const FURTHEST = 1_000_000;

/** Enough to lie under all of the cell's buildings. */
function rangeFor({ cell }: BuiltCell, { columns, rows }: HeightImage): HeightRange {
  const bounds = cell.buildings.reduce((all, { at }) => include(all, at), noBounds());
  if (cell.buildings.length === 0) include(bounds, [0, 0, 0]);
  const [x, , z] = sizeOf(bounds);
  const width = Math.ceil(Math.max(x + MARGIN, ((z + MARGIN) * (columns - 1)) / (rows - 1)) / 10) * 10;
  return { width, centre: [round(bounds.min[0] + x / 2, 0), round(bounds.min[2] + z / 2, 0)], black: 0, white: 10 };
}

function painter({ columns, rows, levels }: HeightImage): (canvas: HTMLCanvasElement | null) => void {
  const pixels = new Uint8ClampedArray(levels.length * 4).fill(255);
  for (let i = 0; i < levels.length; i++) pixels[i * 4] = pixels[i * 4 + 1] = pixels[i * 4 + 2] = levels[i] * 255;
  return (canvas) => canvas?.getContext("2d")?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
}

function HeightForm({ image, built }: { image: HeightImage; built: BuiltCell }): ReactNode {
  const { columns, rows } = image;
  const [range, setRange] = useState(() => rangeFor(built, image));
  const paint = useMemo(() => painter(image), [image]);
  const set = (values: Partial<HeightRange>): void => setRange((old) => ({ ...old, ...values }));
  const close = (): void => useHeightImport.setState({ image: undefined });
  const finish = (): void => {
    edit("Make terrain", setTerrain(currentBuiltCell() ?? built, terrainOfImage(image, range)));
    close();
  };
  const [min, max] = SPACINGS.map((spacing) => Math.ceil(spacing * (columns - 1)));
  const spacing = range.width / (columns - 1);
  const buttons = (
    <>
      <Button label="Cancel" onClick={close} />
      <Button label="Make terrain" look="primary" onClick={finish} />
    </>
  );
  return (
    <Modal
      title="Terrain from a height image"
      description="Buildings will stand on it."
      buttons={buttons}
      onClose={close}
    >
      <canvas ref={paint} className={css.heightImage} width={columns} height={rows} aria-label="The height image" />
      <NumberField
        label="Terrain width"
        unit="m"
        value={range.width}
        min={min}
        max={max}
        step={10}
        onChange={(width) => set({ width })}
      />
      <VectorField
        label="Centre"
        axes="XZ"
        value={range.centre}
        min={-9 * FURTHEST}
        max={9 * FURTHEST}
        onChange={(centre) => set({ centre })}
      />
      <NumberField
        label="Black is at"
        unit="m"
        value={range.black}
        min={-FURTHEST}
        max={FURTHEST}
        step={1}
        onChange={(black) => set({ black })}
      />
      <NumberField
        label="White is at"
        unit="m"
        value={range.white}
        min={-FURTHEST}
        max={FURTHEST}
        step={1}
        onChange={(white) => set({ white })}
      />
      <Fact label="Covers">{`${range.width} × ${round(spacing * (rows - 1), 1)} m, a height every ${round(spacing, 2)} m`}</Fact>
    </Modal>
  );
}

export default function HeightImageDialog(): ReactNode {
  const image = useHeightImport((pending) => pending.image);
  const built = image && currentBuiltCell();
  return image && built && <HeightForm image={image} built={built} />;
}
