export const isMac = typeof navigator !== "undefined" && navigator.platform.startsWith("Mac");

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const NUMBER_PAD = /^Numpad(\d|Decimal)$/;

function keyOf({ key, code, altKey }: KeyPress): string {
  if (NUMBER_PAD.test(code)) return code.replace("Numpad", "Num");
  // On a Mac, Alt turns a letter into a symbol.
  if (isMac && altKey && code.startsWith("Key")) return code.slice(3);
  // By position for digits, which need Shift on French keyboards, and for letters on keyboards that have no Latin ones.
  if (code.startsWith("Digit")) return code.slice(5);
  if (code.startsWith("Key") && key.length === 1 && key > "\u024f") return code.slice(3);
  return key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
}

export function matchesKeys(keys: string, press: KeyPress): boolean {
  const parts = keys.split(/\+(?!$)/);
  const key = parts[parts.length - 1];
  // Whether a symbol needs Shift depends on the keyboard.
  const isSymbol = /^[^\w]$/.test(key);
  return (
    (isSymbol && !NUMBER_PAD.test(press.code) ? press.key : keyOf(press)) === key &&
    parts.includes("Mod") === (isMac ? press.metaKey : press.ctrlKey) &&
    parts.includes("Alt") === press.altKey &&
    (isSymbol || parts.includes("Shift") === press.shiftKey)
  );
}

/** A press as an action's keys would name it. Undefined for a modifier by itself. */
export function keysOfPress(press: KeyPress): string | undefined {
  if (["Control", "Shift", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"].includes(press.key)) return undefined;
  const key = keyOf(press);
  const held = {
    Mod: isMac ? press.metaKey : press.ctrlKey,
    Alt: press.altKey,
    Shift: press.shiftKey && !/^[^\w]$/.test(key),
  };
  return [...Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? [name] : [])), key].join("+");
}

export const showKeys = (keys: string): string =>
  keys
    .replace("Mod", isMac ? "Cmd" : "Ctrl")
    .replace("Arrow", "")
    .replace(/Num(\d)/, "Numpad $1")
    .replace("NumDecimal", "Numpad .");
export const toAccelerator = (keys: string): string =>
  keys.replace("Mod", "CmdOrCtrl").replace("Arrow", "").replace("NumDecimal", "numdec").replace(/\+$/, "Plus");
