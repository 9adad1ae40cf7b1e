import { cameraPose, cameraRig } from "./camera.ts";

export const probe = {
  cameraPose,
  fieldOfView: () => {
    const camera = cameraRig()?.three().camera;
    return camera && "fov" in camera ? camera.fov : undefined;
  },
};
