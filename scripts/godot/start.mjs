// Runs Godot 4 with these arguments.
import { exitWith, runToEnd } from "../electron/system.mjs";
import { findGodot4 } from "./runtime.mjs";

await exitWith(() => runToEnd(findGodot4(), process.argv.slice(2), { cwd: process.env.INIT_CWD }));
