import type { Stats } from "node:fs";
import { lstat, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { errorCode, ifMissing } from "./fileError.ts";

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Follows the links of as much of a path as exists. */
export async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
    if (await lstat(path).catch(() => undefined)) throw new Error("it is a link to nothing");
    return join(await followLinks(dirname(path)), basename(path));
  }
}

/** The real place of a path inside a folder. Projects come from other people, so nothing in one may lead out of it. */
export async function confine(folder: string, path: string): Promise<string> {
  const real = await followLinks(resolve(folder, path));
  if (!isInside(await followLinks(resolve(folder)), real)) throw new Error("it leads outside its folder");
  return real;
}

export interface Place {
  real: string;
  /** Undefined if there is no such file. */
  info: Stats | undefined;
}

/** `confine` for many files at one time: the links on the way to each of their folders are followed only once. */
export function placesIn(folder: string): (path: string) => Promise<Place> {
  const homes = new Map<string, Promise<string>>();
  return async (path) => {
    const whole = resolve(folder, path);
    const home = homes.get(dirname(whole)) ?? confine(folder, dirname(whole));
    homes.set(dirname(whole), home);
    const near = join(await home, basename(whole));
    const info = await lstat(near).catch(ifMissing);
    if (!info?.isSymbolicLink()) return { real: near, info };
    const real = await confine(folder, path);
    return { real, info: await stat(real) };
  };
}
