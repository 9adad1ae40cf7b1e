import type { ReactNode } from "react";
import { Group, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { Boundary } from "./Failure.tsx";
import { LOWER_PANELS } from "./features.ts";
import { Inspector } from "./Inspector.tsx";
import { NeedsWebGl } from "./NeedsWebGl.tsx";
import { Outliner } from "./Outliner.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { TopBar } from "./TopBar.tsx";
import { Viewport } from "./Viewport.tsx";
import css from "./Workspace.module.css";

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
            {Object.entries(LOWER_PANELS).map(([path, LowerPanel]) => (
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
