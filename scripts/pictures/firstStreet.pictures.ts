import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, test } from "../../e2e/support/editor.ts";

async function shoot(editor, name) {
  await editor.settle();
  await editor.page.screenshot({ path: join(ROOT, "docs/images", `${name}.png`) });
}

/** The middle of the cable that is nearest to a point. */
const cableNear = (editor, point) =>
  editor.probe((probe, [x, , z]) => {
    const whole = probe
      .built()
      .shapes(probe.view().state)
      .filter(({ form, curve }) => form === "whole" && curve.span > 9);
    const middles = whole.map(({ pieces: [{ points }] }) => points[points.length >> 1]);
    return middles.sort((p, q) => Math.hypot(p[0] - x, p[2] - z) - Math.hypot(q[0] - x, q[2] - z))[0];
  }, point);

test("the editor, for the README", async ({ launch }) => {
  const editor = await launch(undefined, { size: [1500, 900] });
  await editor.press("2");
  await editor.lookFrom([-40, 9, 1.5], [-8, 6, -1.5]);
  await editor.clickAt(await cableNear(editor, [-22, 0, 0]));
  await shoot(editor, "editor");
});

test("a first street", async ({ launch, scratch }) => {
  const folder = join(scratch, "Mill Lane");
  mkdirSync(folder);
  const editor = await launch();
  await editor.answerDialogsWith(folder);
  await editor.press("Mod+N");
  await editor.button("Start with a street").click();
  await editor.lookFrom([-50, 60, 40], [0, 0, 0]);
  for (const x of [-28, 28]) await editor.clickAt([x, 0, 0]);
  await editor.press("Enter");
  await editor.press("Mod+L");
  await editor.press("Escape");
  await editor.lookFrom([-52, 26, 9], [-4, 4, 0]);
  await shoot(editor, "first-lined");

  await editor.page.getByRole("combobox", { name: "Style", exact: true }).selectOption("fantasy");
  await editor.press("3");
  await editor.press("H");
  await editor.lookFrom([-30, 2.2, 0.5], [0, 5, -1]);
  await shoot(editor, "first-broken");
});

test("the page of shortcuts, from the editor's own sheet", async ({ launch }) => {
  const editor = await launch();
  await editor.press("F1");
  const sheet = editor.page.getByRole("dialog", { name: "Shortcuts" });
  await sheet.waitFor();
  const tables = await sheet.locator("section").evaluateAll((sections) =>
    sections.map((section) => {
      const rows = [...section.querySelectorAll("p")].map(
        ({ firstChild, lastChild }) => `| ${firstChild.textContent} | \`${lastChild.textContent}\` |`,
      );
      return [`## ${section.ariaLabel}`, "", "| To | Press |", "|---|---|", ...rows].join("\n");
    }),
  );
  const intro = [
    "F1 shows this list in the editor, and Ctrl+K finds any command by name. On a Mac, read Cmd for Ctrl.",
    "",
    "Click a key in that list to change it; a search there also finds the commands that have none. Your keys are kept with",
    "your own settings, not in the project. The **Blender** preset orbits with the middle button, and has X to delete, Shift+D",
    "to duplicate, A to select all, H to hide, R to turn and Numpad . to frame. The commands that had those keys get Alt, or Alt+Shift.",
  ].join("\n");
  writeFileSync(join(ROOT, "docs/shortcuts.md"), `${["# Shortcuts", intro, ...tables].join("\n\n")}\n`);
});
