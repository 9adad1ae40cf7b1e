import { type ReactNode, useState } from "react";
import { Failure } from "./Failure.tsx";

function hasWebGl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export function NeedsWebGl({ children }: { children: ReactNode }): ReactNode {
  const [available] = useState(hasWebGl);
  if (available) return children;
  return (
    <Failure title="The viewport needs WebGL 2, which this machine did not provide">
      <p>
        Update the graphics driver. In a virtual machine or over a remote desktop, turn on 3D acceleration, or start
        Spanwright with --use-angle=swiftshader to draw in software.
      </p>
      <p>The panels, saving, exporting and the command line work without it.</p>
    </Failure>
  );
}
