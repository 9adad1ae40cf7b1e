import { Tooltip } from "radix-ui";
import type { ComponentType, ReactNode } from "react";
import { useDocument } from "../editor/state/document.ts";
import { useStart } from "../features/project/projectFiles.ts";
import { Boundary } from "./Failure.tsx";
import { Welcome } from "./Welcome.tsx";
import { Workspace } from "./Workspace.tsx";

/** Each `*.dialog.tsx` is always mounted, and decides for itself when to show. */
const dialogs = import.meta.glob<ComponentType>("../**/*.dialog.tsx", { eager: true, import: "default" });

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
      {Object.entries(dialogs).map(([path, Dialog]) => (
        <Dialog key={path} />
      ))}
    </Tooltip.Provider>
  );
}
