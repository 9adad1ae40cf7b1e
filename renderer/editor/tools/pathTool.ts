import type { StoreApi, UseBoundStore } from "zustand";
import { create } from "zustand";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { select } from "../state/view.ts";
import type { PointerInput, Tool } from "./tool.ts";

/** Something that is drawn by clicking from point to point. */
interface Path<Point> {
  drawn(): Point[];
  setDrawn(points: Point[]): void;
  /** How many points it can have. */
  most?: number;
  pointUnder(input: PointerInput, built: BuiltCell, last: Point | undefined): Point | undefined;
  /** Whether the pointer, which would place `under`, is on the last point. */
  isOnLast(input: PointerInput, under: Point | undefined, last: Point, built: BuiltCell): boolean;
  finish(built: BuiltCell): void;
}

interface PathTool<Point> {
  /** The point that a click would add. */
  useAim: UseBoundStore<StoreApi<{ next?: Point }>>;
  handlers: Pick<Tool, "hover" | "press" | "reset">;
}

/** A click on the last point finishes the path, so a double click does too. The first leg can also be dragged out. */
export function pathTool<Point>({
  drawn,
  setDrawn,
  most = Number.POSITIVE_INFINITY,
  ...path
}: Path<Point>): PathTool<Point> {
  const useAim = create<{ next?: Point }>(() => ({}));

  function aim(input: PointerInput | undefined, built: BuiltCell): { next?: Point; finishes: boolean } {
    const last = drawn().at(-1);
    const under = input && path.pointUnder(input, built, last);
    const finishes = drawn().length >= most || Boolean(input && last && path.isOnLast(input, under, last, built));
    const next = finishes ? undefined : under;
    useAim.setState({ next });
    return { next, finishes };
  }

  function place(input: PointerInput, built: BuiltCell): void {
    const { next, finishes } = aim(input, built);
    useAim.setState({ next: undefined });
    if (next) setDrawn([...drawn(), next]);
    else if (finishes && drawn().length > 1) path.finish(built);
  }

  function reset(): boolean {
    const wasDrawing = drawn().length > 0;
    setDrawn([]);
    useAim.setState({ next: undefined });
    return wasDrawing;
  }

  const press: Tool["press"] = (input, built) => {
    select();
    place(input, built);
    if (drawn().length !== 1) return undefined;
    return { update: (next) => aim(next, built), end: (last, moved) => moved && place(last, built), cancel: reset };
  };
  return { useAim, handlers: { hover: aim, press, reset } };
}
