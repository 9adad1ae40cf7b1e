export { CableObjects } from "./CableObjects.tsx";
export { useChangesShown } from "./cableChanges.ts";
export { cablesAt, findCable, selectedCable } from "./cables.ts";
export { WireObject } from "./WireObject.tsx";
