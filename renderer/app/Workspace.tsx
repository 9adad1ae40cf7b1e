import type { ComponentType, ReactNode } from "react";
import { Group, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { Boundary } from "./Failure.tsx";
import { Inspector } from "./Inspector.tsx";
import { NeedsWebGl } from "./NeedsWebGl.tsx";
import { Outliner } from "./Outliner.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { TopBar } from "./TopBar.tsx";
import { Viewport } from "./Viewport.tsx";
import css from "./Workspace.module.css";

/** Each `*.panel.tsx` sits under the viewport, and shows itself when it is wanted. */
const lowerPanels = import.meta.glob<ComponentType>("../features/*/*.panel.tsx", { eager: true, import: "default" });

export function Workspace(): ReactNode {
  const layout = useDefaultLayout({ id: "workspace", storage: localStorage });
  return (
    <div className={css.workspace}>
      <TopBar />
      <Group {...layout} className={css.columns}>
        <Panel
          id="outliner"
          defaultSize={224}
          minSize={170}
          maxSize="35%"
          collapsible
          groupResizeBehavior="preserve-pixel-size"
        >
          <Outliner />
        </Panel>
        <Separator className={css.separator} aria-label="Resize the outliner" />
        <Panel id="viewport" minSize={360}>
          <main className={css.middle}>
            <Boundary>
              <NeedsWebGl>
                <Viewport />
              </NeedsWebGl>
            </Boundary>
            {Object.entries(lowerPanels).map(([path, LowerPanel]) => (
              <LowerPanel key={path} />
            ))}
          </main>
        </Panel>
        <Separator className={css.separator} aria-label="Resize the inspector" />
        <Panel
          id="inspector"
          defaultSize={296}
          minSize={260}
          maxSize="40%"
          collapsible
          groupResizeBehavior="preserve-pixel-size"
        >
          <Boundary>
            <Inspector />
          </Boundary>
        </Panel>
      </Group>
      <StatusBar />
    </div>
  );
}
