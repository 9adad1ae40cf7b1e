import { create } from "zustand";
import { chooseHeightImage } from "../../shared/ipc/terrain.ts";
import type { HeightImage } from "../../shared/level/heightImage.ts";
import { call } from "../state/bridge.ts";
import { reportingFailure } from "../state/notices.ts";

/** An image that has been read and waits for its size and heights. */
export const useHeightImport = create<{ image?: HeightImage }>(() => ({}));

export async function offerHeightImage(): Promise<void> {
  useHeightImport.setState({
    image: await reportingFailure("The image cannot be used", () => call(chooseHeightImage)),
  });
}
