import { z } from "zod";
import { channel, signal } from "./channel.ts";

/** Names one import, and so its worker, in every call that is a part of it. */
export const ticket = z.uuid();

export const beginImport = channel()("imports:begin", ticket);
/** Stops whatever it is doing, and frees what it has read. */
export const endImport = channel()("imports:end", ticket);

/** How much of the current call is done. */
export const importProgressed = signal<{ ticket: string; share: number }>("imports:progressed");
