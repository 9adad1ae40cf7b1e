import { basename, dirname } from "node:path";

/**
 * The file layer of a test. `before(call)` runs ahead of each call, and may wait or throw. If it gives a number to a
 * write, only that many bytes are written. Nothing is really flushed, but what was not is kept track of.
 */
export const disk = { before: undefined, unflushed: new Set(), placedUnflushed: [] };

export const failure = (code) => Object.assign(new Error(`${code}: injected`), { code });

function faultyHandle(handle, path) {
  const passed =
    (name) =>
    async (...args) => {
      await disk.before?.({ name, path });
      return handle[name](...args);
    };
  return {
    chown: passed("chown"),
    chmod: passed("chmod"),
    async write(bytes, offset, length, position) {
      const most = await disk.before?.({ name: "write", path, length });
      disk.unflushed.add(path);
      return handle.write(bytes, offset, typeof most === "number" ? most : length, position);
    },
    async sync() {
      await disk.before?.({ name: "sync", path });
      disk.unflushed.delete(path);
    },
    async close() {
      await handle.close();
      await disk.before?.({ name: "close", path });
    },
  };
}

/** For `vi.mock("node:fs/promises")`. */
export function faulty(real) {
  const wrap =
    (name, run) =>
    async (...args) => {
      const [path, to] = args;
      await disk.before?.({ name, path, to });
      const result = await run(...args);
      if (["rename", "link"].includes(name) && !basename(to).endsWith(".tmp")) {
        if (disk.unflushed.has(path)) disk.placedUnflushed.push(to);
        disk.unflushed.add(dirname(to));
      }
      return name === "open" ? faultyHandle(result, path) : result;
    };
  const entries = Object.entries(real).map(([name, run]) => [name, typeof run === "function" ? wrap(name, run) : run]);
  return Object.fromEntries(entries);
}
