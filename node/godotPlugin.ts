// The list of enabled plugins in a Godot 4 project's settings.
import { ADDON_FOLDER } from "../runtimes/godotFiles.ts";

const PLUGIN = `"res://${ADDON_FOLDER}/plugin.cfg"`;
const SECTION = /^[ \t]*\[editor_plugins\].*/m;
/** The section as far as the list's opening bracket, and then its entries. */
const LIST =
  /(^[ \t]*\[editor_plugins\](?:(?!^[ \t]*\[)[\s\S])*?^[ \t]*enabled\s*=\s*(?:\w+\s*)?[([]\s*\[?)((?:"(?:[^"\\]|\\.)*"|[\s,])*)/m;

export const hasPlugin = (manifest: string): boolean => LIST.exec(manifest)?.[2].includes(PLUGIN) ?? false;

/** Every other line stays as it is. */
export function withPlugin(manifest: string): string {
  if (hasPlugin(manifest)) return manifest;
  if (LIST.test(manifest)) {
    return manifest.replace(LIST, (_, head: string, entries: string) =>
      entries.includes('"') ? head + entries.replace(/"(?=[\s,]*$)/, `", ${PLUGIN}`) : head + PLUGIN + entries,
    );
  }
  const end = manifest.includes("\r\n") ? "\r\n" : "\n";
  const line = `${end}${end}enabled=PackedStringArray(${PLUGIN})`;
  if (SECTION.test(manifest)) return manifest.replace(SECTION, (header) => header + line);
  return `${manifest}${manifest.endsWith("\n") ? "" : end}${end}[editor_plugins]${line}${end}`;
}
