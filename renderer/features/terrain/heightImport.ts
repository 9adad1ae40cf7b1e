import { chooseHeightImage, readChosenImage } from "../../../shared/ipc/terrain.ts";
import type { HeightImage } from "../../../shared/layout/heightImage.ts";
import { call } from "../../editor/state/bridge.ts";
import { RunningImport } from "../../editor/state/imports.ts";
import { projectStore } from "../../editor/state/projectStore.ts";

/** An image that has been read and waits for its size and heights. */
export const useHeightImport = projectStore<{ image?: HeightImage }>(() => ({}));

export async function offerHeightImage(): Promise<void> {
  const running = new RunningImport();
  const image = await running.finish("The image cannot be used", async () =>
    (await call(chooseHeightImage))
      ? running.step("Reading the image", (ticket) => call(readChosenImage, ticket))
      : undefined,
  );
  if (image) useHeightImport.setState({ image });
}
