import { useThree } from "@react-three/fiber";
import { useEffect } from "react";

/** Draws a frame when `resource` is replaced, and frees the old one's GPU memory. */
export function useDisposable<Resource extends { dispose(): void }>(resource: Resource): Resource {
  const invalidate = useThree((three) => three.invalidate);
  useEffect(() => {
    invalidate();
    return () => {
      resource.dispose();
      invalidate();
    };
  }, [resource, invalidate]);
  return resource;
}
