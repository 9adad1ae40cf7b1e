import { isRecord, own } from "../../../shared/format/jsonValues.ts";
import { sameValue } from "../../../shared/format/patchText.ts";
import { printOnOneLine } from "../../../shared/format/printJson.ts";
import type { Clash, Side } from "../../../shared/merge/mergeValues.ts";
import { capitalised } from "../../ui/words.ts";

const LONGEST_VALUE = 300;

export const SIDE_NAMES: Record<Side, string> = { ours: "Ours", theirs: "Theirs" };

/** Such as "Buildings › inn › at". */
export const titleOf = ({ path }: Clash): string =>
  capitalised(path.map((step) => (typeof step === "object" ? step.id : step)).join(" › "));

/** What one side has. Of a whole thing, only the keys that this side changed. */
export function describeValue(clash: Clash, side: Side): string {
  const { base, [side]: value } = clash;
  if (value === undefined) return base === undefined ? "Not there" : "Deleted";
  const shown =
    isRecord(value) && isRecord(base)
      ? Object.fromEntries(Object.entries(value).filter(([key, child]) => !sameValue(child, own(base, key))))
      : value;
  const text = printOnOneLine(shown);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
