import type { Delta } from "./delta.ts";

/** A worker has one input at a time. "outdated" tells it that a later one is waiting. */
export type Request = { input: Delta } | "outdated";

export type Reply = { progress: number } | { result: Delta } | { failure: string } | "dropped";

/** A worker, or its own global scope. */
export interface Port<Sent, Heard> {
  postMessage(message: Sent, options?: StructuredSerializeOptions): void;
  onmessage: ((event: MessageEvent<Heard>) => void) | null;
}
