// Finds every feature's parts by their file names, so that a feature is added or removed as one folder.

import type { ComponentType } from "react";
import { compareText } from "../../shared/util/ids.ts";
import type { Action } from "../editor/actions/action.ts";
import { installActions } from "../editor/actions/table.ts";
import type { SubjectSection } from "../editor/fields/section.ts";
import { clockService } from "../editor/state/clock.ts";
import { importsService } from "../editor/state/imports.ts";
import { modelFaultsService } from "../editor/state/modelFaults.ts";
import { noticesService } from "../editor/state/notices.ts";
import { installServices, type Service } from "../editor/state/OpenProject.ts";
import { subjectService } from "../editor/state/openSubject.ts";
import { stringingService } from "../editor/state/strung.ts";
import { interactionService } from "../editor/tools/interaction.ts";
import type { Selectable } from "../editor/tools/selectable.ts";
import { installSelectables } from "../editor/tools/selectables.ts";
import type { Tool } from "../editor/tools/tool.ts";
import { installTools } from "../editor/tools/tools.ts";
import { type CellPart, installScenery } from "../viewport/scenery.ts";

const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** In the order of their file names, so that menus and drawing do not depend on which folder a file is in. */
const sorted = <Part>(found: Record<string, Part>): Record<string, Part> =>
  Object.fromEntries(Object.entries(found).sort(([a], [b]) => compareText(fileNameOf(a), fileNameOf(b))));

const listed = <Part>(found: Record<string, Part>): Part[] => Object.values(sorted(found));

export const LAYERS = sorted(import.meta.glob<CellPart>("../**/*.layer.tsx", { eager: true, import: "default" }));
export const HUDS = sorted(import.meta.glob<CellPart>("../**/*.hud.tsx", { eager: true, import: "default" }));
export const SECTIONS = sorted(
  import.meta.glob<SubjectSection>("../**/*.section.tsx", { eager: true, import: "section" }),
);
export const DIALOGS = sorted(
  import.meta.glob<ComponentType>("../**/*.dialog.tsx", { eager: true, import: "default" }),
);
export const LOWER_PANELS = sorted(
  import.meta.glob<ComponentType>("../**/*.panel.tsx", { eager: true, import: "default" }),
);

const EDITOR_SERVICES = [
  noticesService,
  subjectService,
  stringingService,
  interactionService,
  importsService,
  modelFaultsService,
  clockService,
];

/** Hands the editor its features. Tools go first, since there is an action for each. */
export function installFeatures(): void {
  installTools(listed(import.meta.glob<Tool>("../**/*.tool.tsx", { eager: true, import: "tool" })));
  installSelectables(
    listed(import.meta.glob<Selectable>("../**/*.selectable.tsx", { eager: true, import: "selectable" })),
  );
  installScenery(sorted(import.meta.glob<CellPart>("../**/*.scenery.tsx", { eager: true, import: "default" })));
  const actions = import.meta.glob<Action[] | (() => Action[])>("../**/*.actions.ts", {
    eager: true,
    import: "actions",
  });
  installActions(listed(actions).flatMap((each) => (typeof each === "function" ? each() : each)));
  const services = import.meta.glob<Service>("../**/*.service.ts", { eager: true, import: "service" });
  installServices([...EDITOR_SERVICES, ...listed(services)]);
}
