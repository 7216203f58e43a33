// With WORKBENCH_SCREENSHOTS set to a folder, these also save a picture of each scene there.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { shows, visit } from "./harness.mjs";
import { tour } from "./tour.mjs";

const screens = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { colorScheme: "light", viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true },
};

for (const [screen, options] of Object.entries(screens)) {
  test(`every view passes axe, and fits the window: ${screen}`, async (t) => {
    const tab = await visit(t, { ...options, reducedMotion: "reduce" });
    await tab.page.evaluate(axe.source);
    const faults = [];
    await tour(tab, async (scene) => {
      const folder = process.env.WORKBENCH_SCREENSHOTS;
      if (folder) await tab.page.screenshot({ path: join(folder, `${screen}-${scene}.png`) });
      const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      faults.push(...violations.map(({ id, nodes }) => `${scene}: ${id}: ${nodes[0].target}: ${nodes[0].failureSummary}`));
      if (await tab.page.evaluate(() => document.body.scrollWidth > document.body.clientWidth)) faults.push(`${scene}: wider than the window`);
    });
    assert.deepEqual(faults, []);
  });
}

test("the keyboard alone runs a program, leaves the editor, and works the menus and views", async (t) => {
  const tab = await visit(t), { keyboard } = tab.page;
  await tab.write("(define answer 42)");
  await keyboard.press("ControlOrMeta+Enter");
  await keyboard.press("ControlOrMeta+e");
  await keyboard.type("(+ answer 1)\n");
  await shows(tab.output, "$1 = 43");

  await keyboard.press("ControlOrMeta+e");
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  assert.equal(await tab.page.locator(":focus").getAttribute("role"), "separator");

  await tab.button("Examples").focus();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await keyboard.press(key);
  await shows(tab.editor, "Chapter 1");

  await tab.page.getByRole("tab", { name: "Assignment" }).focus();
  await keyboard.press("ArrowRight");
  await shows(tab.pane, "Substitution");
});
