import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const SET_USER_ID = 0o4000;

function kernelSetting(name) {
  const path = join("/proc/sys", ...name.split("."));
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

function isSetUp(helper) {
  const info = statSync(helper, { throwIfNoEntry: false });
  return info?.uid === 0 && (info.mode & SET_USER_ID) !== 0;
}

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** What to do if this Linux keeps Chromium from starting its sandbox. Undefined if nothing stands in its way. */
export function sandboxAdvice(electron, settingOf = kernelSetting) {
  const executable = realpathSync(electron);
  const helper = join(dirname(executable), "chrome-sandbox");
  const isAppArmor = settingOf("kernel.apparmor_restrict_unprivileged_userns") === "1";
  const isOff = ["kernel.unprivileged_userns_clone", "user.max_user_namespaces"].some(
    (name) => settingOf(name) === "0",
  );
  if (!(isAppArmor || isOff) || isSetUp(helper)) return undefined;
  const profile = `abi <abi/4.0>, profile spanwright "${executable}" flags=(unconfined) { userns, }`;
  const steps = isOff
    ? [`sudo chown root ${quoted(helper)}`, `sudo chmod 4755 ${quoted(helper)}`]
    : [
        `echo ${quoted(profile)} | sudo tee /etc/apparmor.d/spanwright`,
        "sudo apparmor_parser --replace /etc/apparmor.d/spanwright",
      ];
  return [
    "This system restricts user namespaces, as Ubuntu does since 24.04, and Electron's sandbox needs them.",
    "If the editor did not start, allow this one program its sandbox:",
    ...steps.map((step) => `  ${step}`),
    'Or, for projects that you trust, go without it: "npm start -- --no-sandbox".',
  ].join("\n");
}

/** Only after a failure, since an AppArmor profile that already allows it cannot be seen from here. */
export function explainFailure(status, electron) {
  const isSuspect = status !== 0 && process.platform === "linux" && process.getuid() !== 0;
  const advice = isSuspect && sandboxAdvice(electron);
  if (advice) console.error(advice);
  return status;
}
