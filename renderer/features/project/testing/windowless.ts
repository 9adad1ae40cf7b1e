// The editor's own logic on both sides of the bridge, joined in one thread. Only Electron and the threads are stand-ins.
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, vi } from "vitest";
import { handlers as exportHandlers } from "../../../../electron/ipc/export.ipc.ts";
import { handlers as projectHandlers } from "../../../../electron/ipc/project.ipc.ts";
import { handlers as safetyHandlers } from "../../../../electron/ipc/safety.ipc.ts";
import { planExport } from "../../../../node/export/planExport.ts";
import { runExport } from "../../../../node/export/runExport.ts";
import { causeOf } from "../../../../node/fileError.ts";
import { readFolder } from "../../../../node/readFolder.ts";
import { disk } from "../../../../node/testing/faultyDisk.ts";
import { textOf } from "../../../../shared/format/writeProject.ts";
import { useNotices } from "../../../editor/state/notices.ts";
import { useQuestion } from "../../../editor/state/question.ts";
import { channelThread } from "../../../workers/testing/channelThread.ts";
import { closeProject, start } from "../projectFiles.ts";

const main = vi.hoisted(() => ({ userData: "", chosen: "", window: undefined, exportJob: undefined }));

vi.mock("node:fs/promises", async (original) =>
  (await import("../../../../node/testing/faultyDisk.ts")).faulty(await original()),
);
vi.mock("electron", () => ({
  app: { getPath: () => main.userData, on: () => undefined, off: () => undefined },
  dialog: { showOpenDialog: async () => ({ filePaths: [main.chosen] }) },
  BrowserWindow: { getAllWindows: () => [main.window] },
  shell: {},
}));
vi.mock("../../../../electron/import/workers.ts", () => ({ endImports: () => undefined }));
vi.mock("../../../../electron/export/exportInWorker.ts", () => ({ exportInWorker: (job) => main.exportJob(job) }));
vi.mock("../../../../node/watchProject.ts", () => ({ watchProject: () => undefined }));

/** Every file under a folder, by its path with forward slashes. */
export function filesUnder(folder, under = folder) {
  return readdirSync(under, { withFileTypes: true }).flatMap((entry) => {
    const path = join(under, entry.name);
    if (entry.isDirectory()) return filesUnder(folder, path);
    return entry.isFile() ? [[relative(folder, path).replaceAll(sep, "/"), readFileSync(path, "latin1")]] : [];
  });
}

/** Call it once in a file of tests. Exports are of `exportedCells` only, which must be too few to need threads. */
export function windowlessEditor(exportedCells = undefined) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "spanwright-")));
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  const root = join(scratch, "disk");
  const at = (path) => join(root, path);
  const listeners = new Map();
  const send = (name, payload) => listeners.get(name)?.(payload);
  const state = { window: { isDestroyed: () => false, webContents: { send } } };
  const program = join(scratch, "program.js");
  writeFileSync(program, "1");
  async function exportJob({ folder, files, out, options }) {
    const request = { out, options, cells: exportedCells, useCache: true, program: pathToFileURL(program) };
    return runExport(await planExport({ ...(await readFolder(folder)), files }, request), {});
  }
  Object.assign(main, { userData: at("settings"), window: state.window, exportJob });

  const handlers = [...projectHandlers, ...safetyHandlers, ...exportHandlers];
  const bridge = {
    async call(name, payload) {
      try {
        return { ok: true, value: await handlers.find((each) => each.name === name).run(payload, state) };
      } catch (error) {
        return { ok: false, message: causeOf(error) };
      }
    },
    listen(name, listener) {
      listeners.set(`spanwright:${name}`, listener);
      return () => listeners.delete(`spanwright:${name}`);
    },
  };
  vi.stubGlobal("window", { bridge });
  vi.stubGlobal("Worker", function printer() {
    return channelThread(function* (writes) {
      return Object.fromEntries(Object.values(writes).map((write) => [write.path, textOf(write)]));
    });
  });

  const editor = {
    root,
    at,
    /** The questions so far. Each is given to `answer`, which cancels unless a test replaces it. */
    asked: [],
    answer: () => undefined,
    choose: (path) => Object.assign(main, { chosen: at(path) }),
    /** The warnings and errors on show. */
    told: () =>
      useNotices
        .getState()
        .notices.flatMap(({ tone, title, detail }) => (tone === "done" ? [] : `${title}: ${detail}`)),
    async open(path) {
      Object.assign(state, { folder: undefined, argument: at(path) });
      await start();
    },
    /** Leaves the drafts on disk, as a crash does. */
    async crash() {
      disk.before = undefined;
      vi.stubGlobal("window", { bridge: { ...bridge, call: async () => ({ ok: true }) } });
      editor.answer = () => "Don’t save";
      await closeProject();
      vi.stubGlobal("window", { bridge });
      Object.assign(editor, { asked: [], answer: () => undefined });
      useNotices.setState({ notices: [] });
    },
    async reset() {
      await editor.crash();
      rmSync(root, { recursive: true, force: true });
    },
  };
  useQuestion.subscribe(({ asked }) => {
    if (!asked) return;
    editor.asked.push(asked);
    queueMicrotask(() => asked.reply(editor.answer(asked)));
  });
  return editor;
}
