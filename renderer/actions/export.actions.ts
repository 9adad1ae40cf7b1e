import { Upload } from "lucide-react";
import { openExportDialog } from "../state/exporting.ts";
import type { Action } from "./action.ts";

export const actions: Action[] = [
  { id: "file.export", label: "Export…", icon: Upload, menu: ["File", 6], keys: ["Mod+E"], run: openExportDialog },
];
