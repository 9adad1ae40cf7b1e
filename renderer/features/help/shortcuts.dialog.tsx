import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { MENUS } from "../../../shared/ipc/window.ts";
import type { Keymap } from "../../editor/actions/keymap.ts";
import { setShortcut, useKeymap } from "../../editor/actions/keymap.ts";
import { keysOfPress, showKeys } from "../../editor/actions/keys.ts";
import { PresetChoice } from "../../editor/actions/PresetChoice.tsx";
import { actionById, allActions, labelOf } from "../../editor/actions/table.ts";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { matchesQuery } from "../../ui/words.ts";
import css from "./help.module.css";
import { closeHelp, useHelp } from "./help.ts";

/** Those without an id are the mouse's or the system's, and cannot be changed. */
interface Shortcut {
  id?: string;
  label: string;
  keys: string | undefined;
}

const mouseFor = (preset: Keymap["preset"]): Shortcut[] => [
  { label: "Orbit", keys: preset === "blender" ? "Middle-drag" : "Right-drag or Alt+drag" },
  { label: "Pan", keys: preset === "blender" ? "Shift+middle-drag" : "Middle-drag or Shift+right-drag" },
  { label: "Zoom", keys: "Wheel or pinch" },
  { label: "Orbit on a trackpad", keys: "Two fingers" },
  { label: "Pan on a trackpad", keys: "Shift+two fingers" },
  { label: "Add to the selection", keys: "Shift+click" },
  { label: "Context menu", keys: "Right-click" },
];

/** A command that has no key is listed when it is searched for. */
function groups({ preset, changes }: Keymap, query: string): [string, Shortcut[]][] {
  const inMenu = (menu: string | undefined): Shortcut[] =>
    allActions()
      .filter(({ id, keys, ...action }) => action.menu?.[0] === menu && (keys || query !== "" || id in changes))
      .map((action) => ({ id: action.id, label: labelOf(action), keys: action.keys?.[0] }));
  const clipboard = allActions().flatMap((action) =>
    action.systemKeys ? { label: labelOf(action), keys: action.systemKeys } : [],
  );
  const all: [string, Shortcut[]][] = [
    ["Mouse", mouseFor(preset)],
    ...MENUS.map((menu): [string, Shortcut[]] => [menu, [...inMenu(menu), ...(menu === "Edit" ? clipboard : [])]]),
    ["Other", inMenu(undefined)],
  ];
  return all
    .map(([title, shortcuts]): [string, Shortcut[]] => [
      title,
      shortcuts.filter(({ label, keys = "" }) => matchesQuery(query, label, showKeys(keys))),
    ])
    .filter(([, shortcuts]) => shortcuts.length > 0);
}

/** Gives the action the next key that is pressed, and tells `onDone` what there is to say about that. */
function record(id: string, onDone: (message: string) => void): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    const keys = keysOfPress(event);
    if (!keys) return;
    const system = allActions().find(({ systemKeys }) => systemKeys === keys);
    if (keys === "Escape" || system) {
      onDone(system ? `${showKeys(keys)} is the system’s ${labelOf(system)}.` : "");
      return;
    }
    const had = allActions().filter((action) => action.id !== id && action.keys?.includes(keys));
    setShortcut(id, keys === "Backspace" ? undefined : keys);
    const lost = had.filter((action) => !actionById(action.id).keys?.includes(keys));
    onDone(lost.length > 0 ? `${showKeys(keys)} was taken from “${lost.map(labelOf).join("” and “")}”.` : "");
  }
  window.addEventListener("keydown", onKeyDown, true);
  return () => window.removeEventListener("keydown", onKeyDown, true);
}

function Sheet(): ReactNode {
  const keymap = useKeymap();
  const sheet = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [{ recording, message }, setStatus] = useState<{ recording?: string; message?: string }>({});
  useEffect(() => (recording ? record(recording, (said) => setStatus({ message: said })) : undefined), [recording]);
  const buttons = (
    <>
      <output className={css.status}>
        {recording
          ? "Press the new keys. Backspace leaves it with none, and Esc leaves it as it is."
          : message || "Click a key to change it. Search to find the commands that have none."}
      </output>
      <Button
        label="Reset my changes"
        disabled={Object.keys(keymap.changes).length === 0}
        onClick={() => useKeymap.setState({ changes: {} })}
      />
      <Button label="Close" onClick={closeHelp} />
    </>
  );
  return (
    <Modal title="Shortcuts" width={1120} onClose={closeHelp} buttons={buttons}>
      <div className={css.choices}>
        <SearchBox
          label="Search the commands"
          value={query}
          onChange={setQuery}
          results={() => sheet.current?.querySelector("button")}
        />
        <PresetChoice />
      </div>
      <div ref={sheet} className={css.sheet}>
        {groups(keymap, query.trim()).map(([title, shortcuts]) => (
          <section key={title} aria-label={title}>
            <h3>{title}</h3>
            {shortcuts.map(({ id, label, keys }) => {
              const shown = <kbd>{id && id === recording ? "Press keys…" : showKeys(keys ?? "None")}</kbd>;
              return (
                <p key={id ?? label}>
                  <span>{label}</span>
                  {id ? (
                    <button
                      type="button"
                      aria-label={`Change the keys for ${label}`}
                      data-marked={id === recording || id in keymap.changes}
                      onClick={() => setStatus({ recording: id })}
                    >
                      {shown}
                    </button>
                  ) : (
                    shown
                  )}
                </p>
              );
            })}
          </section>
        ))}
      </div>
    </Modal>
  );
}

export default function ShortcutsDialog(): ReactNode {
  return useHelp((help) => help.shown === "shortcuts") && <Sheet />;
}
