import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { facingWalls } from "../shared/testing/build.ts";
import { expect, test, writeProject } from "./support/editor.ts";

const MARKUP = '<img src=x onerror="window.ran=1">&amp;';

test("the page is sandboxed, stays on the app, cannot write outside the project, and shows names as text", async ({
  launch,
  scratch,
}) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const url = `http://127.0.0.1:${server.address().port}/`;

  const project = { ...facingWalls(12, 10, { name: MARKUP }), name: MARKUP };
  const editor = await launch(writeProject(join(scratch, "project"), project), {
    expectedErrors: /Content Security Policy|404/,
  });
  const { page, app } = editor;

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  expect(
    await page.evaluate(() => [
      typeof require,
      typeof process,
      window.ran,
      document.querySelectorAll("img[src=x]").length,
    ]),
  ).toEqual(["undefined", "undefined", undefined, 0]);
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });

  const attempts = await page.evaluate(async (target) => {
    const saved = (path) => window.bridge.call("project:save", [{ path, text: "x" }]).then(({ ok }) => ok);
    return {
      fetched: await fetch(target).then(Boolean, () => false),
      opened: window.open(target) !== null,
      notifications: await Notification.requestPermission(),
      beyondApp: (await fetch("spanwright://app/..%2f..%2fpackage.json")).status,
      saves: await Promise.all(["../escaped.json", "cells/../../escaped.json", "notes.json"].map(saved)),
      unknownCall: (await window.bridge.call("nothing")).ok,
    };
  }, url);
  expect(attempts).toEqual({
    fetched: false,
    opened: false,
    notifications: "denied",
    beyondApp: 404,
    saves: [false, false, false],
    unknownCall: false,
  });
  expect(existsSync(join(scratch, "escaped.json"))).toBe(false);

  const afterNavigating = await app.evaluate(async ({ BrowserWindow, net }, target) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const refused = new Promise((done) => webContents.once("will-navigate", done));
    await webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
    await refused;
    return [webContents.getURL(), await net.fetch(target).then(Boolean, () => false)];
  }, url);
  expect(afterNavigating).toEqual(["spanwright://app/index.html", false]);

  await test.step("another page with the same preload is not answered", async () => {
    const answer = await app.evaluate(async ({ BrowserWindow, app: self }) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${self.getAppPath()}/out/preload/index.cjs` },
      });
      await other.loadURL("data:text/html,other");
      return other.webContents.executeJavaScript('bridge.call("project:list")').finally(() => other.destroy());
    });
    expect(answer).toEqual({ ok: false, message: "The call was refused." });
  });
  server.close();
  expect(requests).toEqual([]);
});
