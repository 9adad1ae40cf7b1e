import { expect, onTestFinished, test } from "vitest";
import { offerJobs, WorkerLink } from "./workerLink.ts";

function linkTo(makeJobs, onProgress = undefined) {
  const { port1, port2 } = new MessageChannel();
  offerJobs(port2, makeJobs);
  const link = new WorkerLink(port1, () => port1.close(), onProgress);
  onTestFinished(() => link.end());
  return link;
}

test("all of a job's progress comes before its result, even if it never pauses", async () => {
  const heard = [];
  const jobs = (report) => ({ double: (numbers) => numbers.map((number) => report(number) ?? 2 * number) });
  const link = linkTo(jobs, (share) => heard.push(share));
  heard.push(await link.run("double", [1, 2]));
  expect(heard).toEqual([1, 2, [2, 4]]);
  expect(link.isIdle).toBe(true);
});

test("a job that fails does not end the worker", async () => {
  const link = linkTo(() => ({ parse: JSON.parse }));
  await expect(link.run("parse", "{")).rejects.toMatchObject({ name: "SyntaxError" });
  expect(await link.run("parse", "1")).toBe(1);
});

test("ending it fails the calls that are waiting, and later ones", async () => {
  const link = linkTo(() => ({ hang: () => new Promise(() => {}) }));
  const waiting = link.run("hang");
  expect(link.isIdle).toBe(false);
  void link.end(new Error("cancelled"));
  await expect(waiting).rejects.toThrow("cancelled");
  await expect(link.run("hang")).rejects.toThrow("cancelled");
  expect([link.hasEnded, link.isIdle]).toEqual([true, true]);
});
