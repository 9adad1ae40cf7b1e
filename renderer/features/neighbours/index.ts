export { shownNeighbours } from "./neighbours.ts";
