import type { ExportProgress } from "../../shared/export/report.ts";

const WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

/** Draws on one line of a terminal, and nothing at all into a pipe or a file. */
export function progressBar(stream: { isTTY?: boolean; write(text: string): unknown }): {
  show(progress: ExportProgress): void;
  clear(): void;
} {
  return {
    show({ done, total }) {
      const filled = Math.round((WIDTH * done) / total);
      if (stream.isTTY)
        stream.write(`${CLEAR_LINE}[${"#".repeat(filled).padEnd(WIDTH, ".")}] ${done} of ${total} cells`);
    },
    clear() {
      if (stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}
