import { parse } from "jsonc-parser";

/** A byte-order mark says for certain that a file is UTF-16, which Windows PowerShell writes. */
function declaredEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** The first release also guessed at these encodings, so users may have stored such files. */
function guessVersion1Encoding(bytes: Uint8Array): string | undefined {
  if (declaredEncoding(bytes) !== "utf-8") return undefined;
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so a zero byte beside it means UTF-16 without its mark.
  if (first !== 0 && second === 0) return "utf-16le";
  if (first === 0 && second !== 0) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return undefined;
  } catch {
    // What older Windows editors call "ANSI".
    return "windows-1252";
  }
}

/** The text of a project's file. It throws if a file of a later version than 1 is in an encoding that must be guessed. */
export function decodeText(bytes: Uint8Array): string {
  const guess = guessVersion1Encoding(bytes);
  const text = new TextDecoder(guess ?? declaredEncoding(bytes)).decode(bytes);
  if (guess && Number(parse(text)?.version) > 1) throw new Error("it is not UTF-8 text; save it as UTF-8");
  return text;
}
