import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { test as base, expect, ROOT, spanwright } from "./editor.ts";
import { needPrograms } from "./programs.ts";

export const needChromium = () => needPrograms(["chromium"], ["chromium"]);

const OFFLINE = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
/** WebGL on the processor, so that the pictures are the same on any machine. */
const SOFTWARE = ["--disable-gpu", "--enable-unsafe-swiftshader"];

/** Builds the page in `root`, serves it with the files in `cells`, and opens a browser for it. */
export async function openSite(root, cells, scratch) {
  const outDir = join(scratch, "site");
  const config = { configFile: false, root, logLevel: "error", appType: "mpa" };
  await build({ ...config, publicDir: cells, build: { outDir } });
  const server = await preview({ ...config, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });

  const programs = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: programs.find(existsSync),
    args: [...OFFLINE, ...SOFTWARE],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(180_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const visit = (query) => page.goto(`${server.resolvedUrls.local[0]}?${query}`);
  const close = () => browser.close().then(() => server.close());
  return { page, visit, errors, close };
}

export const test = base.extend({
  /** The example page, built against the built package and served with an export of a sample. */
  example: async ({ scratch }, use) => {
    const cells = join(scratch, "cells");
    const flags = [join(ROOT, "resources/samples/neon-row"), "--out", cells, "--buildings", "--collision"];
    for (const kind of [[], ["--live"]]) spanwright("export", ...flags, ...kind);
    const { page, visit, errors, close } = await openSite(join(ROOT, "examples/three"), cells, scratch);
    const open = async (query) => {
      await visit(query);
      await expect(page.getByRole("status")).toContainText("live ends", { timeout: 180_000 });
    };
    await use({ page, visit, open, errors, cells });
    await close();
  },
});
