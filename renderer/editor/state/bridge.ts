import type { Bridge, Channel, Signal } from "../../../shared/ipc/channel.ts";

declare global {
  interface Window {
    bridge: Bridge;
  }
}

/** Asks the main process. A failure is thrown with a message that is fit to show. */
export async function call<Payload, Value>(
  channel: Channel<Payload, Value>,
  ...[payload]: undefined extends Payload ? [Payload?] : [Payload]
): Promise<Value> {
  const result = await window.bridge.call(channel.name, payload);
  if (!result.ok) throw new Error(result.message);
  return result.value as Value;
}

export function listen<Payload>(signal: Signal<Payload>, listener: (payload: Payload) => void): () => void {
  return window.bridge.listen(signal.name, (payload) => listener(payload as Payload));
}
