import { expect, test } from "vitest";
import { hasPlugin, withPlugin } from "./godotPlugin.ts";

const OURS = '"res://addons/spanwright/plugin.cfg"';
const THEIRS = '"res://addons/a (1)/plugin.cfg"';
const list = (entries) => `enabled=PackedStringArray(${entries})`;

test.each([
  ["config_version=5", `config_version=5\n\n[editor_plugins]\n\n${list(OURS)}\n`],
  ["; Büro\r\n[a]\r\nb=1\r\n", `; Büro\r\n[a]\r\nb=1\r\n\r\n[editor_plugins]\r\n\r\n${list(OURS)}\r\n`],
  [`[editor_plugins]\n\n${list("")}\n`, `[editor_plugins]\n\n${list(OURS)}\n`],
  [`[editor_plugins]\r\n${list(THEIRS)}\r\n[z]`, `[editor_plugins]\r\n${list(`${THEIRS}, ${OURS}`)}\r\n[z]`],
  [`[editor_plugins]\n${list(`\n${THEIRS},\n`)}`, `[editor_plugins]\n${list(`\n${THEIRS}, ${OURS},\n`)}`],
  [`[editor_plugins]\n[xr]\n${list(THEIRS)}`, `[editor_plugins]\n\n${list(OURS)}\n[xr]\n${list(THEIRS)}`],
  [`[editor_plugins]\n;${list(OURS)}\n`, `[editor_plugins]\n\n${list(OURS)}\n;${list(OURS)}\n`],
])("the plugin is enabled once in %j", (before, after) => {
  expect([hasPlugin(before), hasPlugin(after)]).toEqual([false, true]);
  expect(withPlugin(before)).toBe(after);
  expect(withPlugin(after)).toBe(after);
});
