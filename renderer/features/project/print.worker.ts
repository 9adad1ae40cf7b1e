import { type FileWrite, textOf } from "../../../shared/format/writeProject.ts";
import { serve } from "../../workers/serve.ts";

// It never pauses, or a steady run of edits would outdate every draft before it was kept.
serve(function* (writes: Record<string, FileWrite>) {
  return Object.fromEntries(Object.values(writes).map((write) => [write.path, textOf(write)]));
});
