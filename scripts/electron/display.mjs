import { spawn } from "node:child_process";
import { hasProgram, installPackages, SetupError } from "./system.mjs";

/** Starts a virtual display if there is no real one, for as long as this process lives. Says whether it did. */
export async function ensureDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return false;
  if (hasProgram("apt-get") || !hasProgram("Xvfb"))
    installPackages(["xvfb", "libgl1", "libgl1-mesa-dri"], "a virtual display");
  await startVirtualDisplay();
  return true;
}

/** Gives this process, and those that it starts, a display of their own. */
export async function startVirtualDisplay() {
  // With -displayfd the server takes a free display, and writes its number there once it is ready.
  const args = ["-displayfd", "3", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  process.on("exit", () => server.kill());
  const number = await new Promise((resolve, reject) => {
    server.stdio[3].once("data", (data) => resolve(String(data).trim()));
    server.once("exit", () => reject(new SetupError("The virtual display, Xvfb, did not start.")));
  });
  process.env.DISPLAY = `:${number}`;
  process.env.SPANWRIGHT_VIRTUAL_DISPLAY = "1";
}
