import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const isRoot = process.getuid?.() === 0;

/** A failure that the message explains in full. */
export class SetupError extends Error {}

const PROGRAM_SUFFIX = process.platform === "win32" ? ".exe" : "";

export const hasProgram = (name) =>
  (process.env.PATH ?? "").split(delimiter).some((dir) => existsSync(join(dir, name + PROGRAM_SUFFIX)));

/** Sends the program's output to standard error, and says whether it succeeded. */
export const succeeds = (program, args, options) =>
  spawnSync(program, args, { stdio: ["inherit", 2, 2], ...options }).status === 0;

function isInstalled(name) {
  const { stdout } = spawnSync("dpkg-query", ["--status", name], { encoding: "utf8" });
  return /^Status: .* installed$/m.test(stdout ?? "");
}

const isOffered = (name) => Boolean(spawnSync("apt-cache", ["madison", name], { encoding: "utf8" }).stdout);

/** Ubuntu 24.04 and Debian 13 renamed many libraries, such as libasound2 to libasound2t64, and apt refuses some old names. */
export const nameOnThisSystem = (name, exists = isOffered) =>
  name.startsWith("lib") && exists(`${name}t64`) ? `${name}t64` : name;

function apt(...args) {
  // Two tests can need packages at once, and an update does not wait for apt's own lock.
  const inTurn = ["flock", "/etc/apt", "env", "DEBIAN_FRONTEND=noninteractive"];
  const command = [...inTurn, "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300", ...args];
  const [program, ...rest] = isRoot ? command : ["sudo", ...command];
  return succeeds(program, rest, { stdio: ["inherit", "ignore", 2] });
}

export const refreshPackageLists = () => hasProgram("apt-get") && apt("update");

/** Installs those of the Debian packages that are missing, through sudo if need be. */
export function installPackages(names, purpose) {
  const missing = hasProgram("apt-get")
    ? names.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`))
    : names;
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(", ")} for ${purpose}.`);
  const isRefreshed = refreshPackageLists();
  const wanted = missing.map((name) => nameOnThisSystem(name));
  if (!isRefreshed || !apt("install", "--yes", "--no-install-recommends", ...wanted)) {
    throw new SetupError(`Could not install what is needed for ${purpose}. With apt that is: ${wanted.join(" ")}`);
  }
}

/** Runs a program to its end, passes on the signals that would stop it, and gives its exit status. */
export function runToEnd(program, args, options) {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new SetupError(`Could not run ${program}: ${error.message}`)));
    child.on("exit", (status) => resolve(status ?? 1));
  });
}

/** Ends the process with the status that `work` gives. */
export async function exitWith(work) {
  try {
    process.exit(await work());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
