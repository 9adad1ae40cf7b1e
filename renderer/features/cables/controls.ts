import { banCable, chooseCable, type Ends, releaseCable } from "../../../shared/edits/cables.ts";

/** Who decides whether a cable hangs. `step` names the command and its undo step. */
export const CONTROLS = {
  automatic: { label: "Auto", step: "Release cable", toEdit: releaseCable },
  pinned: { label: "Pinned", step: "Pin cable", toEdit: (cellId: string, ends: Ends) => chooseCable(cellId, ends) },
  banned: { label: "Banned", step: "Ban cable", toEdit: banCable },
};
