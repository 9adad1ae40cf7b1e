import type { Project } from "./project.ts";

const ART = /\.(glb|gltf|png|jpe?g|webp|ktx2)$/i;
const LABELS = ["id", "name"];

function collect(value: unknown, found: Set<string>): void {
  if (typeof value === "string" && ART.test(value)) found.add(value);
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) for (const item of value) collect(item, found);
  else for (const [key, item] of Object.entries(value)) if (!LABELS.includes(key)) collect(item, found);
}

/** The paths of the scenes, models and pictures that any of these projects uses, under whichever key. */
export function namedFiles(...projects: Project[]): string[] {
  const found = new Set<string>();
  collect(projects, found);
  return [...found];
}
