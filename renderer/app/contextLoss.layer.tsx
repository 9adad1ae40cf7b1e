import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect } from "react";
import { DirectionalLight } from "three";
import { notify, withdraw } from "../editor/state/notices.ts";

const RETRY_MS = 1_000;
/** After three crashes of the driver in a short time, Chromium gives no more WebGL until it is started again. */
const TRIES_BEFORE_TELLING = 4;
const STOPPED = "The graphics driver has stopped drawing the viewport";

/** A driver reset or a sleep can take the WebGL context. three uploads everything again; this asks for the picture. */
export default function ContextLoss(): ReactNode {
  const { gl, scene, invalidate } = useThree();
  useEffect(() => {
    const canvas = gl.domElement;
    // It cannot be asked for once the context is lost.
    const extension = gl.getContext().getExtension("WEBGL_lose_context");
    let timer: number | undefined;
    const lost = (): void => {
      let tries = 0;
      timer = window.setInterval(() => {
        extension?.restoreContext();
        if (++tries !== TRIES_BEFORE_TELLING) return;
        notify(
          "error",
          STOPPED,
          "Your work is still here. If the picture does not come back, save, and start Spanwright again.",
        );
      }, RETRY_MS);
    };
    const restored = (): void => {
      clearInterval(timer);
      withdraw(STOPPED);
      scene.traverse((object) => {
        if (object instanceof DirectionalLight) object.shadow.needsUpdate = true;
      });
      invalidate();
    };
    canvas.addEventListener("webglcontextlost", lost);
    canvas.addEventListener("webglcontextrestored", restored);
    return () => {
      clearInterval(timer);
      canvas.removeEventListener("webglcontextlost", lost);
      canvas.removeEventListener("webglcontextrestored", restored);
    };
  }, [gl, scene, invalidate]);
  return null;
}
