import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect } from "react";
import { DirectionalLight } from "three";

const RETRY_MS = 1_000;

/** A driver reset or a sleep can take the WebGL context. three uploads everything again; this asks for the picture. */
export default function ContextLoss(): ReactNode {
  const { gl, scene, invalidate } = useThree();
  useEffect(() => {
    const canvas = gl.domElement;
    // It cannot be asked for once the context is lost.
    const extension = gl.getContext().getExtension("WEBGL_lose_context");
    let timer: number | undefined;
    const lost = (): void => {
      timer = window.setInterval(() => extension?.restoreContext(), RETRY_MS);
    };
    const restored = (): void => {
      clearInterval(timer);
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
