export const isMac = typeof navigator !== "undefined" && navigator.platform.startsWith("Mac");

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

function keyOf({ key, code }: KeyPress): string {
  // By position for digits, which need Shift on French keyboards, and for letters on keyboards that have no Latin ones.
  if (code.startsWith("Digit")) return code.slice(5);
  if (code.startsWith("Key") && key.length === 1 && key > "\u024f") return code.slice(3);
  return key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
}

export function matchesKeys(keys: string, press: KeyPress): boolean {
  const parts = keys.split("+");
  const key = parts[parts.length - 1];
  // Whether a symbol needs Shift depends on the keyboard.
  const isSymbol = /^[^\w]$/.test(key);
  return (
    (isSymbol ? press.key : keyOf(press)) === key &&
    parts.includes("Mod") === (isMac ? press.metaKey : press.ctrlKey) &&
    parts.includes("Alt") === press.altKey &&
    (isSymbol || parts.includes("Shift") === press.shiftKey)
  );
}

export const showKeys = (keys: string): string => keys.replace("Mod", isMac ? "Cmd" : "Ctrl").replace("Arrow", "");
export const toAccelerator = (keys: string): string => keys.replace("Mod", "CmdOrCtrl").replace("Arrow", "");
