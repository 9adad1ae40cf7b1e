import type { Channel } from "../../shared/ipc/channel.ts";
import type { Editor } from "../shell/editor.ts";

export interface Handler {
  name: string;
  run(payload: unknown, editor: Editor): unknown;
}

export function handle<Payload, Value>(
  channel: Channel<Payload, Value>,
  run: (payload: Payload, editor: Editor) => NoInfer<Value> | Promise<NoInfer<Value>>,
): Handler {
  return { name: channel.name, run: (payload, editor) => run(channel.payload.parse(payload), editor) };
}
