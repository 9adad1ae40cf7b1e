import type { ReactNode } from "react";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { allActions } from "../../editor/actions/table.ts";
import { allTools, isAvailable } from "../../editor/tools/tools.ts";
import css from "../../ui/hud.module.css";

export default function ToolStrips(): ReactNode {
  const views = allActions().filter(({ menu, icon }) => menu?.[0] === "View" && icon);
  const tools = allTools().filter(isAvailable);
  const headings = [...new Set(tools.map(({ group }) => group))];
  return (
    <>
      <div className={`${css.strip} ${css.tools}`} role="toolbar" aria-label="Tools" aria-orientation="vertical">
        {headings.map((heading) => (
          <fieldset key={heading ?? ""}>
            {heading && <legend>{heading}</legend>}
            {tools
              .filter(({ group }) => group === heading)
              .map(({ id, hint }) => (
                <ActionButton key={id} id={`tool.${id}`} tip={hint} tipSide="right" />
              ))}
          </fieldset>
        ))}
      </div>
      <div className={`${css.strip} ${css.views}`} role="toolbar" aria-label="View">
        {views.map(({ id }) => (
          <ActionButton key={id} id={id} />
        ))}
      </div>
    </>
  );
}
