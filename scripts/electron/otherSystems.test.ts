import { expect, test } from "vitest";
import { sandboxAdvice } from "./sandbox.mjs";
import { nameOnThisSystem } from "./system.mjs";

const adviceWith = (settings) => sandboxAdvice(process.execPath, (name) => settings[name]);

test("a system that restricts user namespaces is told what to do, and any other is told nothing", () => {
  expect(adviceWith({ "kernel.apparmor_restrict_unprivileged_userns": "1" })).toMatch(/userns,[\s\S]*apparmor_parser/);
  expect(adviceWith({ "kernel.unprivileged_userns_clone": "0" })).toMatch(/chmod 4755 .*chrome-sandbox/);
  expect(adviceWith({ "kernel.apparmor_restrict_unprivileged_userns": "0" })).toBeUndefined();
  expect(adviceWith({})).toBeUndefined();
});

test("a library goes by its t64 name where the system has one", () => {
  const namesWith = (known) =>
    ["libasound2", "libnss3"].map((name) => nameOnThisSystem(name, (each) => known.includes(each)));
  expect(namesWith(["libasound2t64", "libnss3"])).toEqual(["libasound2t64", "libnss3"]);
  expect(namesWith(["libasound2", "libnss3"])).toEqual(["libasound2", "libnss3"]);
});
