import { cameraPose, cameraRig, setFieldOfView } from "./camera.ts";

export const probe = {
  cameraPose,
  setFieldOfView,
  fieldOfView: () => {
    const camera = cameraRig()?.three().camera;
    return camera && "fov" in camera ? camera.fov : undefined;
  },
};
