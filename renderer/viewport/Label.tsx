import { useFrame, useThree } from "@react-three/fiber";
import type { ReactNode } from "react";
import { useLayoutEffect, useState } from "react";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { toPixel } from "./camera.ts";
import css from "./label.module.css";

/** A few words over the picture, at a point of the world. */
export function Label({ at, text }: { at: Vec3; text: string }): ReactNode {
  const { gl, invalidate } = useThree();
  const [element] = useState(() => Object.assign(document.createElement("output"), { className: css.label }));
  useLayoutEffect(() => {
    gl.domElement.after(element);
    return () => element.remove();
  }, [gl, element]);
  useLayoutEffect(() => {
    element.textContent = text;
    invalidate();
  });
  useFrame(({ camera }) => {
    camera.updateMatrixWorld();
    const pixel = toPixel(at);
    element.style.visibility = pixel ? "visible" : "hidden";
    if (pixel) element.style.transform = `translate(${Math.round(pixel[0])}px, ${Math.round(pixel[1])}px)`;
  });
  return null;
}
