import { test } from "@playwright/test";
import { hasProgram, installPackages, SetupError } from "../../scripts/electron/system.mjs";

/** Installs Debian's packages for the programs that a file's tests run. Where it cannot, they skip, except in CI. */
export function needPrograms(programs, packages) {
  test.beforeAll(() => {
    test.setTimeout(1_200_000);
    if (programs.every(hasProgram) && !hasProgram("apt-get")) return;
    try {
      installPackages(packages, `the tests that run ${programs.join(" and ")}`);
    } catch (error) {
      if (process.env.CI || !(error instanceof SetupError)) throw error;
      console.warn(`Skipping. ${error.message}`);
      test.skip(true, error.message);
    }
  });
}

/** Debian's Blender takes its modules from the first Python on the PATH, where one without numpy may come first. */
export const blenderEnvironment = () =>
  process.platform === "linux" ? { ...process.env, PATH: `/usr/bin:${process.env.PATH}` } : process.env;
