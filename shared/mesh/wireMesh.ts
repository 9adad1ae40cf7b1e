import { stretchKindAt } from "../format/dressing.ts";
import { cornerIndices, lengthsAlong } from "../geometry/polyline.ts";
import { addScaled, distance, polylineLength, type Vec3 } from "../geometry/vector.ts";
import { KIND, MOST_ALONG } from "../shader/layout.ts";
import { hugGap } from "../shapes/hug.ts";
import { strandOf, TIGHT_CURL, type WireShape } from "../shapes/wire.ts";
import { addClips } from "./clips.ts";
import { linearColor } from "./color.ts";
import { MeshBuilder, type MeshData, STILL } from "./meshBuilder.ts";
import { addCylinder, addTube, stationAt } from "./tube.ts";

const PLUG_COLOR = linearColor("#3b3e45");
const PLUG_SIDES = 12;
/** A plug of under this radius, in metres, needs only half as many. */
const SMALL_PLUG = 0.05;
/** A strand gets no ring where it is within this share of its radius of a straight line. */
const STRAIGHT = 0.02;
/** Neighbouring strands differ a little, so that the eye can follow one. */
const STRAND_SHADES = [1, 0.62, 0.8];

/** A wire's strands, and a plug over each end of each stretch. One that `moves` keeps every ring, wherever it bends. */
export function wireMesh({ wire, stretches }: WireShape, origin: Vec3, moves = false): MeshData {
  const mesh = new MeshBuilder(origin);
  const color = linearColor(wire.color);
  const widest = Math.max(...Array.from({ length: wire.subSplines }, (_, index) => strandOf(wire, index).radius));
  const plugReach = 0.03 + wire.radius + widest / 4;

  // A pulse crosses a wire that is too long for the layout in longer strides.
  const stride = Math.min(1, MOST_ALONG / stretches.reduce((sum, { master }) => sum + polylineLength(master), 0));
  let walked = 0;

  for (const { master, strands, ends, index: start = 0, snag } of stretches) {
    const motions = master.map((point, i) => {
      if (i > 0) walked += distance(master[i - 1], point) * stride;
      return { along: walked, sway: 0, jerk: 0 };
    });
    mesh.kind = KIND.cable;
    strands.forEach((strand, index) => {
      mesh.color = addScaled([0, 0, 0], color, STRAND_SHADES[index % STRAND_SHADES.length]);
      addTube(
        mesh,
        (moves ? [...strand.keys()] : cornerIndices(strand, STRAIGHT * wire.radius)).map((i) =>
          stationAt(strand[i], wire.radius, motions[i]),
        ),
        wire.sides,
      );
    });
    if (stretchKindAt(wire, start) === "hug" && !snag) {
      const thickness = Math.min(widest, TIGHT_CURL) + wire.radius;
      const line = lengthsAlong(master).map((along, i) => stationAt(master[i], wire.radius, { ...STILL, along }));
      addClips(mesh, line, hugGap(thickness));
    }
    mesh.kind = KIND.hanger;
    mesh.color = PLUG_COLOR;
    const isLaid = stretchKindAt(wire, start) !== "hang";
    const plugRadius = (isLaid ? Math.min(widest, TIGHT_CURL) : widest) + wire.radius * 1.8;
    [master[0], master[master.length - 1]].forEach((centre, i) => {
      addCylinder(
        mesh,
        addScaled(centre, ends[i], -plugReach),
        addScaled(centre, ends[i], plugReach),
        plugRadius,
        plugRadius < SMALL_PLUG ? PLUG_SIDES / 2 : PLUG_SIDES,
      );
    });
  }
  return mesh.finish();
}
