export { CableObjects } from "./CableObjects.tsx";
export { useChangesShown } from "./cableChanges.ts";
export { hangingCableUnder } from "./cableLines.ts";
export { cablesAt, endsOf, findCable, selectedCable, useGhosts } from "./cables.ts";
export { WireObject } from "./WireObject.tsx";
