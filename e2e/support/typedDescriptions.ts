// A game's use of the package's types. It is compiled, and never run.
import { type CellSource, type Described, type Description, stringCell } from "spanwright/three";

const cell = { id: "lane", style: "fantasy", mess: 1, seed: 3, buildings: [{ id: "a", recipe: "hut", at: [0, 0, 0] }] };
const parts = [{ id: "walls", at: [0, 0, 0], size: [7, 8, 8] }];
const typed: Description = { cell, recipes: [{ id: "hut", kind: "building", parts }], styles: [{ id: "s", sway: 0 }] };
stringCell(typed).clone().update({ time: 0 });

// As the first release allowed.
const untyped = { id: "hut", kind: "building", parts };
const described: Described = { id: "lane", anything: 1 };
const source: CellSource = { cell: described, recipes: [untyped] };
stringCell({ cell, recipes: [untyped] });
stringCell({ cell: described, recipes: [] });
stringCell(source);
stringCell(JSON.parse("{}"));

// @ts-expect-error: mess is a number.
stringCell({ cell: { ...cell, mess: "high" }, recipes: [] });
// @ts-expect-error: there is no such kind.
stringCell({ cell, recipes: [{ id: "hut", kind: "castle", parts }] });
// @ts-expect-error: a cell needs a style.
stringCell({ cell: { id: "lane", mess: 1, seed: 3, buildings: [] }, recipes: [] });
// @ts-expect-error: there is no such key.
stringCell({ cell, recipes: [], styles: [{ id: "s", colour: "#ffffff" }] });
