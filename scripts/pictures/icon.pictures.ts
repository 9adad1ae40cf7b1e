import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, test, WITHOUT_WEBGL } from "../../e2e/support/editor.ts";

test("the app's icon, from its drawing", async ({ launch }) => {
  const { page } = await launch(undefined, { waitForViewport: false, flags: WITHOUT_WEBGL });
  const png = await page.evaluate(
    async (svg) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas.toDataURL().split(",")[1];
    },
    readFileSync(join(ROOT, "resources/icons/icon.svg"), "utf8"),
  );
  writeFileSync(join(ROOT, "resources/icons/icon.png"), Buffer.from(png, "base64"));
});
