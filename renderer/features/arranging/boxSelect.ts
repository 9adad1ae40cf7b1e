import { create } from "zustand";
import { add, scale, type Vec2, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { withItsGroup } from "../../editor/state/group.ts";
import { isSame, rowKey, type Selected, select, useView } from "../../editor/state/view.ts";
import { everything, selectableOf } from "../../editor/tools/selectables.ts";
import type { Drag, PointerInput } from "../../editor/tools/tool.ts";

/** In pixels from the viewport's top left. */
export const useSelectionBox = create<{ box?: { low: Vec2; high: Vec2 } }>(() => ({}));

function pointsToCatch(item: Selected, built: BuiltCell): Vec3[] {
  const { points, boxed } = selectableOf(item);
  const all = points(item, built) ?? [];
  return boxed === "whole" || all.length === 0 ? all : [scale(all.reduce(add), 1 / all.length)];
}

/** Adds what the box catches to `kept`. `onClick` runs instead if the pointer never moves. */
export function boxSelect(press: PointerInput, built: BuiltCell, kept: readonly Selected[], onClick: () => void): Drag {
  const before = useView.getState().selection;
  const hide = (): void => useSelectionBox.setState({ box: undefined });
  let candidates: { item: Selected; points: Vec3[] }[] | undefined;
  return {
    update({ pixel, toPixel }) {
      const [low, high] = [Math.min, Math.max].map((end) => pixel.map((to, i) => end(to, press.pixel[i])) as Vec2);
      useSelectionBox.setState({ box: { low, high } });
      const isInside = (point: Vec3): boolean =>
        toPixel(point)?.every((at, i) => at >= low[i] && at <= high[i]) ?? false;
      candidates ??= everything(built)
        .filter((item) => !kept.some((other) => isSame(item, other)))
        .map((item) => ({ item, points: pointsToCatch(item, built) }));
      const caught = candidates.filter(({ points }) => points.length > 0 && points.every(isInside));
      const items = [...kept, ...caught.flatMap(({ item }) => withItsGroup(item, built.cell))];
      useView.setState({ selection: [...new Map(items.map((item) => [rowKey(item), item])).values()] });
    },
    end: (_, moved) => (moved ? hide() : onClick()),
    cancel() {
      hide();
      select(...before);
    },
  };
}
