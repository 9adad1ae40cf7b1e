import { useState } from "react";
import { useDocument } from "./document.ts";

/** Gives the earlier value for as long as `mayStay` says that it will do, so that what follows from it is not redone. */
export function useKept<Value>(value: Value, mayStay: (kept: Value) => boolean): Value {
  const [kept, keep] = useState(value);
  if (kept === value || mayStay(kept)) return kept;
  keep(value);
  return value;
}

/** During a drag it stays as it was before. For what is costly to show, and need not follow each step. */
export function useSettled<Value>(value: Value): Value {
  const isDragging = useDocument(({ history }) => history.mark !== undefined);
  return useKept(value, () => isDragging);
}
