import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { Mesh, type Object3D } from "three";
import { Harbour } from "../../../runtimes/three/harbour/Harbour.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { harbourOf, isHarbourProp, propOf } from "../../../shared/pipeline/harbourOf.ts";
import { useClock, usePlayback } from "../../editor/state/clock.ts";
import { recipeObject } from "../buildings/index.ts";
import { Basins } from "./Basins.tsx";

function eachMesh(look: Object3D, visit: (mesh: Mesh) => void): void {
  look.traverse((child) => child instanceof Mesh && visit(child));
}

/** Gives a floater or a dentable building its recipe's look. */
function PropLook({ harbour, id, resolved }: { harbour: Harbour; id: string; resolved: ResolvedRecipe }): ReactNode {
  useEffect(() => {
    let wanted = true;
    const loading = recipeObject(resolved).then((look) => {
      if (!wanted) return look;
      eachMesh(look, (mesh) => Object.assign(mesh, { castShadow: true, receiveShadow: true }));
      harbour.props.get(id)?.wear(look);
      harbour.onReady();
      return look;
    });
    return () => {
      wanted = false;
      void loading.then((look) => eachMesh(look, ({ geometry }) => geometry.dispose()));
    };
  }, [harbour, id, resolved]);
  return null;
}

interface Props {
  built: BuiltCell;
  /** Left out in Compare, where each pane gets a harbour that takes no input. */
  harbour?: Harbour;
  onUpdate?(): void;
}

/** A cell's seas, floaters, winches and dentable buildings, on the play clock. */
export function HarbourObjects({ built, harbour: given, onUpdate }: Props): ReactNode {
  const [harbour] = useState(() => given ?? new Harbour());
  const invalidate = useThree((three) => three.invalidate);
  const props = useMemo(() => built.layout.buildings.filter(isHarbourProp), [built.layout]);
  useEffect(() => () => harbour.dispose(), [harbour]);

  useLayoutEffect(() => {
    const follow = (): void => {
      const { reducedFlashing } = usePlayback.getState();
      harbour.update({ time: useClock.getState().time, reducedFlashing, drawDistance: Number.POSITIVE_INFINITY });
      onUpdate?.();
      invalidate();
    };
    harbour.show(harbourOf(built), built.layout, props.map(propOf));
    harbour.onReady = follow;
    follow();
    return useClock.subscribe(follow);
  }, [harbour, built, props, onUpdate, invalidate]);

  return (
    <>
      <primitive object={harbour} />
      <Basins built={built} />
      {props.map(({ id, resolved }) => (
        <PropLook key={id} {...{ harbour, id, resolved }} />
      ))}
    </>
  );
}
