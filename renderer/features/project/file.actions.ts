import { FilePlus2, FolderOpen, Save } from "lucide-react";
import { createProject, openChosenProject, revealProject } from "../../../shared/ipc/project.ts";
import type { Action } from "../../editor/actions/action.ts";
import { call } from "../../editor/state/bridge.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { closeProject, openProject, save, saveAs } from "./projectFiles.ts";

const always = (): boolean => true;

export const actions: Action[] = [
  {
    id: "file.new",
    label: "New project…",
    icon: FilePlus2,
    menu: ["File", 0],
    keys: ["Mod+N"],
    enabled: always,
    run: () => openProject(() => call(createProject)),
  },
  {
    id: "file.open",
    label: "Open project…",
    icon: FolderOpen,
    menu: ["File", 0],
    keys: ["Mod+O"],
    enabled: always,
    run: () => openProject(() => call(openChosenProject)),
  },
  { id: "file.save", label: "Save", icon: Save, menu: ["File", 2], keys: ["Mod+S"], run: save },
  { id: "file.saveAs", label: "Save as…", menu: ["File", 2], keys: ["Mod+Shift+S"], run: saveAs },
  {
    id: "file.reveal",
    label: "Show the project’s folder",
    menu: ["File", 8],
    run: () => reportingFailure("The folder could not be shown", () => call(revealProject)),
  },
  { id: "file.close", label: "Close project", menu: ["File", 8], keys: ["Mod+W"], run: closeProject },
];
