import { EAVES, twoHouses } from "./dressing.ts";

/** One cable across a street, with a run tied to it, another tied to that, and one that is draped from it. */
export const tiedRuns = (cell = {}) =>
  twoHouses({
    id: "tied",
    state: "slack",
    cables: [{ ...EAVES, fate: "hold" }],
    runs: [
      { id: "feed", fate: "hold", points: [[2.5, 5, -6], { cable: "neon", along: 0.4 }] },
      { id: "spur", fate: "hold", points: [{ cable: "feed", along: 0.5 }, [-2.5, 4, 6]] },
      { id: "drop", stretches: ["drape"], points: [{ cable: "neon", along: 0.8 }, [3, 0, 2]] },
    ],
    ...cell,
  });
