// The editor's commands and tools, driven without a window: the pointer looks straight down, at ten pixels a metre.
import { afterEach, beforeAll, beforeEach } from "vitest";
import { addCell, changeCell, emptyCell } from "../../../shared/edits/project.ts";
import { readProject } from "../../../shared/format/readProject.ts";
import { printProject } from "../../../shared/format/writeProject.ts";
import { joinedPair } from "../../../shared/testing/joinedPair.ts";
import { useKeymap } from "../../editor/actions/keymap.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit, useDocument } from "../../editor/state/document.ts";
import { noticesService, useNotices } from "../../editor/state/notices.ts";
import { OpenProject } from "../../editor/state/OpenProject.ts";
import { subjectService } from "../../editor/state/openSubject.ts";
import { stringingService } from "../../editor/state/strung.ts";
import { select, useView } from "../../editor/state/view.ts";
import { interactionService, pointerDown, pointerMove, pointerUp } from "../../editor/tools/interaction.ts";
import { service as historyService } from "../../features/history/history.service.ts";
import { installFeatures } from "../features.ts";

const toPixel = ([x, , z]) => [x * 10, z * 10];
const over = (x, z) => ({
  ray: { origin: [x, 100, z], direction: [0, -1, 0] },
  pixel: toPixel([x, 0, z]),
  toPixel,
  pixelAngle: 0.002,
  shift: false,
  mod: false,
});
export function drag(from, to, meanwhile = () => {}) {
  pointerDown(over(...from));
  pointerMove(over(...to));
  meanwhile();
  pointerUp(over(...to));
}
export const click = (...at) => drag(at, at);
export const cell = () => currentBuiltCell().cell;
export const building = (id) => cell().buildings.find((each) => each.id === id);
export const choose = (...ids) => select(...ids.map((id) => ({ kind: "building", id })));
export const selected = () => useView.getState().selection.map(({ id }) => id);
export const steps = () => useDocument.getState().history.past.map(({ label }) => label);
export const notices = () => useNotices.getState().notices.map(({ title }) => title);
export const [BAKERY, INN] = [
  [-2, -12],
  [-2, 12],
];

export function dress() {
  const points = ["bakery/walls/eave", "inn/walls/eave#2", "inn/walls/eave"].map((fixing) => ({ fixing }));
  const line = {
    id: "row",
    points: [
      [-20, 30],
      [20, 30],
    ],
    every: 20,
    stays: true,
    drops: true,
  };
  edit(
    "Dress",
    changeCell("town", {
      mess: 0,
      cables: [],
      runs: [{ id: "feed", points, stretches: ["hang", "hug"] }],
      poleLines: [line],
    }),
  );
}

export function openTownForEachTest() {
  let project: OpenProject;
  beforeAll(() => {
    Object.assign(globalThis, { document: {}, HTMLInputElement: class {} });
    installFeatures();
  });
  beforeEach(() => {
    const town = addCell({ ...emptyCell("Yard"), id: "yard" })(joinedPair());
    town.recipes.push({
      version: 1,
      id: "sign",
      kind: "prop",
      parameters: [],
      parts: [{ id: "board", at: [0, 0, 0], size: [2, 1, 0.2] }],
    });
    Object.assign(town.cells[0], {
      buildings: [...town.cells[0].buildings, { id: "mill", recipe: "house", at: [30, 0, -14], yaw: 0 }],
      streets: [
        {
          id: "lane",
          points: [
            [100, 0],
            [160, 0],
          ],
          width: 6,
        },
      ],
      seas: [{ id: "bay", at: [0, -1.5, 80], size: [40, 40] }],
    });
    project = new OpenProject("town", readProject(printProject(town)), [
      subjectService,
      stringingService,
      interactionService,
      noticesService,
      historyService,
    ]);
  });
  afterEach(() => {
    project.dispose();
    useNotices.setState({ notices: [] });
    useKeymap.setState({ preset: "spanwright", changes: {} });
  });
}
