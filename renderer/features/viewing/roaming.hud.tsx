import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import cards from "../../ui/card.module.css";
import hud from "../../ui/hud.module.css";
import { stopRoaming, useRoaming } from "../../viewport/roaming.ts";
import css from "./roaming.module.css";

export default function RoamingHints(): ReactNode {
  const gait = useRoaming((roaming) => roaming.gait);
  if (!gait) return null;
  const title = gait === "walk" ? "Walking" : "Flying";
  const hints = [
    ["W A S D", "Move"],
    ...(gait === "fly" ? [["Q E", "Down, up"]] : []),
    ["Shift", "Faster"],
    ["Drag", "Look"],
    ["Click", "Hold the mouse"],
  ];
  return (
    <section className={`${hud.strip} ${cards.card} ${css.hints}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <kbd>Esc</kbd>
        <Button look="icon" icon={X} label={`Stop ${title.toLowerCase()}`} tipSide="top" onClick={stopRoaming} />
      </header>
      <dl>
        {hints.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{effect}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
