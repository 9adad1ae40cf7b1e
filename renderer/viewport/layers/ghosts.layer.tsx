import { type ReactNode, useMemo } from "react";
import type { Scene } from "../../../shared/scene/scene.ts";
import { ghostLine, useGhosts } from "../../state/cables.ts";
import { FAULT } from "../looks.ts";
import { type Marker, Markers } from "../Markers.tsx";
import { Strokes } from "../Strokes.tsx";

const TOO_LOW = "#ffd23f";
const BANNED = "#8d7bff";

function Ghosts({ scene }: { scene: Scene }): ReactNode {
  const { blocked, low, banned, marks } = useMemo(() => {
    const { dropped, banned } = scene.stringing;
    const marks = dropped.flatMap(({ fault }): Marker[] => {
      if (!fault) return [];
      return [
        fault.reason === "tooLow"
          ? { at: fault.at, shape: "diamond", color: TOO_LOW, size: 14 }
          : { at: fault.at, shape: "cross", color: FAULT, size: 15 },
      ];
    });
    const linesOf = (cables: typeof dropped) => cables.map((cable) => ghostLine(cable, scene));
    return {
      blocked: linesOf(dropped.filter(({ fault }) => fault?.reason !== "tooLow")),
      low: linesOf(dropped.filter(({ fault }) => fault?.reason === "tooLow")),
      banned: linesOf(banned),
      marks,
    };
  }, [scene]);
  return (
    <>
      <Strokes lines={blocked} color={FAULT} width={1.5} opacity={0.6} onTop={false} />
      <Strokes lines={low} color={TOO_LOW} width={1.5} opacity={0.7} onTop={false} />
      <Strokes lines={banned} color={BANNED} width={1.5} opacity={0.8} onTop={false} />
      <Markers markers={marks} />
    </>
  );
}

/** Cables that were dropped or banned, marked where they hit or hang too low. */
export default function GhostLayer({ scene }: { scene: Scene }): ReactNode {
  return useGhosts((ghosts) => ghosts.shown) && <Ghosts scene={scene} />;
}
