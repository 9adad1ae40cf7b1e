import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { useDocument } from "../editor/state/document.ts";
import { useStart } from "../features/project/index.ts";
import { Boundary } from "./Failure.tsx";
import { DIALOGS } from "./features.ts";
import { Welcome } from "./Welcome.tsx";
import { Workspace } from "./Workspace.tsx";

export function App(): ReactNode {
  const started = useStart((start) => start.started);
  const isOpen = useDocument(({ folder }) => folder !== undefined);
  return (
    <Tooltip.Provider delayDuration={450}>
      {isOpen ? (
        <Boundary>
          <Workspace />
        </Boundary>
      ) : (
        started && <Welcome />
      )}
      {Object.entries(DIALOGS).map(([path, Dialog]) => (
        <Dialog key={path} />
      ))}
    </Tooltip.Provider>
  );
}
