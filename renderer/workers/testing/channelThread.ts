import { serve } from "../serve.ts";

/** Stands in for a worker: both ends are in this thread, with a real channel between them. */
export function channelThread(job, pace = undefined) {
  const { port1, port2 } = new MessageChannel();
  serve(job, port2, pace);
  return Object.assign(port1, { terminate: () => port1.close() });
}
