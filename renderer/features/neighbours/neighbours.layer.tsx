import type { ReactNode } from "react";
import { memo, useMemo } from "react";
import { MeshLambertMaterial } from "three";
import { modelOf } from "../../../shared/format/recipe.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { buildCell } from "../../../shared/pipeline/builtCell.ts";
import type { Site } from "../../../shared/pipeline/site.ts";
import { isLarge, meshPathsOfCell } from "../../../shared/pipeline/site.ts";
import { currentProject } from "../../editor/state/document.ts";
import { useView } from "../../editor/state/view.ts";
import { streetOutline } from "../../editor/tools/planPoints.ts";
import { PartCopies } from "../../viewport/batches/PartCopies.tsx";
import { boxEdges } from "../../viewport/boxLines.ts";
import { FIXING_LOOKS } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { shownNeighbours, useNeighbours } from "./neighbours.ts";

const GREY = "#9aa3b2";
const dimmed = new MeshLambertMaterial({ color: GREY, transparent: true, opacity: 0.5 });

/** A large cell would take too long to string here, and a level's triangles have not been read. */
function cableLinesOf(site: Site): Vec3[][] {
  const { recipes, styles, cells } = currentProject();
  if (isLarge(site) || meshPathsOfCell({ recipes, styles }, site.cell).length > 0) return [];
  return buildCell({ recipes, styles, cells }, site.cell)
    .shapes("taut")
    .flatMap(({ pieces }) => pieces.map(({ points }) => points));
}

/** Plain parts are drawn in grey, and models by their boxes. */
const Neighbour = memo(({ site, withFixings }: { site: Site; withFixings: boolean }): ReactNode => {
  const { buildings, origin, boxes, ground } = site.layout;
  const lines = useMemo(
    () => [
      ...cableLinesOf(site),
      ...site.cell.streets.map((street) => streetOutline(street, ground)),
      ...boxes.items
        .filter(({ owner }) => owner.resolved.recipe.parts.some((part) => modelOf(part)))
        .flatMap((box) => boxEdges(box)),
    ],
    [site, boxes, ground],
  );
  const markers = useMemo(
    () => site.layout.fixings.map(({ at, kind }): Marker => ({ at, ...FIXING_LOOKS[kind], size: 10 })),
    [site],
  );
  return (
    <>
      <PartCopies buildings={buildings} origin={origin} mirrored={false} material={dimmed} />
      <PartCopies buildings={buildings} origin={origin} mirrored material={dimmed} />
      <Strokes lines={lines} color={GREY} width={1} opacity={0.6} onTop={false} />
      {withFixings && <Markers markers={markers} />}
    </>
  );
});

/** The cells round this one, dimmed. Their fixings show while a run could end on one. */
export default function Neighbours(_: { built: BuiltCell }): ReactNode {
  useNeighbours();
  const withFixings = useView(({ tool, selection }) => tool === "run" || selection.some(({ kind }) => kind === "run"));
  return shownNeighbours().map((site) => <Neighbour key={site.cell.id} site={site} withFixings={withFixings} />);
}
