import { Spline } from "lucide-react";
import { banCable, releaseCable } from "../../shared/edits/cables.ts";
import type { State } from "../../shared/format/cell.ts";
import { displayName } from "../../shared/format/ids.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { CableInspector } from "../panels/inspectors/CableInspector.tsx";
import { endsOf, findCable, ghostLine, type KnownCable, selectedCable, useGhosts } from "../state/cables.ts";
import { useView } from "../state/view.ts";
import { pickLine } from "../tools/picking.ts";
import { FAULT, highlightColor } from "../viewport/looks.ts";
import { type Marker, Markers } from "../viewport/Markers.tsx";
import { Strokes } from "../viewport/Strokes.tsx";
import type { Selectable } from "./selectable.ts";

function linesOf({ cable, index }: Omit<KnownCable, "standing">, scene: Scene, state: State): Vec3[][] {
  return index === undefined
    ? [ghostLine(cable, scene)]
    : scene.shapes(state)[index].pieces.map(({ points }) => points);
}

export const selectable: Selectable = {
  kind: "cable",
  noun: "cable",
  icon: Spline,
  subjects: ["cell"],
  order: 30,
  pick(input, scene) {
    const { cables, dropped, banned } = scene.stringing;
    const ghosts = useGhosts.getState().shown ? [...dropped, ...banned] : [];
    const shown = [...cables.map((cable, index) => ({ cable, index })), ...ghosts.map((cable) => ({ cable }))];
    const found = pickLine(shown, (each) => linesOf(each, scene, useView.getState().state), input, scene.layout);
    return found && selectedCable(endsOf(found.cable));
  },
  points(item, scene) {
    const known = findCable(item, scene);
    return known && ghostLine(known.cable, scene);
  },
  // Deleting must make a cable go away, whatever brought it there. Deleting a ban lifts it.
  remove(item, scene) {
    const known = findCable(item, scene);
    return known && (known.standing === "banned" ? releaseCable : banCable)(scene.cell.id, endsOf(known.cable));
  },
  outline: {
    title: "Chosen cables",
    rows: ({ stringing }) =>
      [...stringing.cables.filter(({ choice }) => choice && !choice.frozen), ...stringing.banned].map((cable) => ({
        id: selectedCable(endsOf(cable)).id,
        label: `${displayName(cable.from.owner.source)} – ${displayName(cable.to.owner.source)}`,
        detail: cable.choice?.banned ? "banned" : "pinned",
      })),
  },
  Inspector: CableInspector,
  Highlight({ selection, scene, faint }) {
    const state = useView((view) => view.state);
    const known = selection.flatMap((item) => findCable(item, scene) ?? []);
    const color = highlightColor(faint);
    const markers = known.flatMap(({ cable: { from, to, fault } }): Marker[] => [
      ...[from, to].map(({ at }): Marker => ({ at, color, shape: "ring", size: 14 })),
      ...(fault ? [{ at: fault.at, color: FAULT, shape: "cross" as const, size: 16 }] : []),
    ]);
    return (
      <>
        <Strokes color={color} width={3} lines={known.flatMap((each) => linesOf(each, scene, state))} />
        {!faint && <Markers onTop markers={markers} />}
      </>
    );
  },
};
