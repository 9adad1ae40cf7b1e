import { ArrowBigUpDash, FileBox, FolderInput, Layers2, ListChecks, RefreshCw, Route } from "lucide-react";
import { isImportedAsBoxes } from "../../../shared/format/levelSource.ts";
import { hasRoads } from "../../../shared/layout/traceRoads.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { useCutAway } from "../../viewport/cutAway.ts";
import { needProject } from "../project/index.ts";
import { toggleCutAway } from "./cuttingAway.ts";
import { importAgain, offerScene } from "./sceneImport.ts";
import { traceStreets } from "./tracing.ts";

const hasSource = (): boolean => currentBuiltCell()?.cell.source !== undefined;
const isLevel = (): boolean => currentBuiltCell()?.cell.source?.level !== undefined;

export const actions = (): Action[] => [
  {
    id: "file.importScene",
    label: "Import scene…",
    icon: FileBox,
    menu: ["File", 5],
    keys: ["Mod+Shift+I"],
    enabled: () => true,
    run: async () => (await needProject()) && offerScene(),
  },
  {
    id: "file.importAgain",
    label: "Import scene again",
    icon: RefreshCw,
    menu: ["File", 5],
    keys: ["Mod+R"],
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => importAgain(cell)),
  },
  {
    id: "scene.roles",
    label: "Change the objects’ roles…",
    icon: ListChecks,
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => offerScene(cell)),
  },
  {
    id: "scene.relink",
    label: "Use another scene file…",
    icon: FolderInput,
    enabled: hasSource,
    run: withBuiltCell(({ cell }) => offerScene(cell, true)),
  },
  {
    id: "scene.upgrade",
    label: "Upgrade to real surfaces",
    icon: ArrowBigUpDash,
    menu: ["File", 5],
    enabled: () => isImportedAsBoxes(currentBuiltCell()?.cell ?? {}),
    run: withBuiltCell(({ cell }) => importAgain(cell, { upgrade: true })),
  },
  {
    id: "scene.traceRoads",
    label: "Trace roads into streets",
    icon: Route,
    menu: ["Tools", 4],
    enabled() {
      const built = currentBuiltCell();
      return built !== undefined && isLevel() && hasRoads(built.layout);
    },
    run: withBuiltCell(traceStreets),
  },
  {
    id: "scene.cutAway",
    label: "Cut away the level",
    icon: Layers2,
    menu: ["View", 2],
    keys: ["Shift+T"],
    enabled: isLevel,
    checked: () => useCutAway.getState().height !== undefined,
    run: withBuiltCell(toggleCutAway),
  },
];
