import { Upload } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { openExportDialog } from "./exporting.ts";

export const actions: Action[] = [
  { id: "file.export", label: "Export…", icon: Upload, menu: ["File", 6], keys: ["Mod+E"], run: openExportDialog },
];
