import { useState } from "react";
import { useDocument } from "./document.ts";

/** Keeps returning the previous value while `mayStay` accepts it, so that work derived from it is not repeated. */
export function useKept<Value>(value: Value, mayStay: (kept: Value) => boolean): Value {
  const [kept, keep] = useState(value);
  if (kept === value || mayStay(kept)) return kept;
  keep(value);
  return value;
}

/** Freezes a value for the length of a drag. Use it for what is too costly to redraw at each step. */
export function useSettled<Value>(value: Value): Value {
  const isDragging = useDocument(({ history }) => history.mark !== undefined);
  return useKept(value, () => isDragging);
}
