// Open creases and wanted stacks in the studio.
import assert from "node:assert/strict";

import { audit, button, headline, linkTo, studioTests, PHONE, says } from "./page_driver.js";

const studioTest = studioTests();

studioTest(
  "a crease is tapped open, and the cover is tapped",
  async (page) => {
    await button(page, "Crease a sheet").tap();
    await page.getByLabel("Fold it").selectOption("cover");
    await button(page, "Cover: row 1, column 3").tap();
    await button(page, "Cover: row 1, column 3").getByText("1").waitFor();
    await headline(page, "2 folds");
    await button(page, "between columns 1 and 2: valley").tap();
    await button(page, "between columns 1 and 2: mountain").tap();
    await button(page, "between columns 1 and 2: open").waitFor();
    await page.getByLabel("Show page numbers").tap();
    await page.locator(".player-stack li:first-child", { hasText: "Panel 1,3" }).waitFor();
    await audit(page);
  },
  { ...PHONE, colorScheme: "dark" },
);

studioTest("pages are typed, and those that clash are marked", async (page) => {
  const type = (column, text) => page.getByLabel(`Page of row 1, column ${column}`).fill(text);
  await button(page, "Crease a sheet").click();
  await button(page, "Open them all").click();
  await page.getByLabel("Fold it").selectOption("pages");
  await type(1, "1");
  await type(2, "1");
  await says(page, /page 1 is used twice/i);
  await type(2, "19");
  await says(page, "The pages: panel (1, 2) has 19");
  await type(2, "3");
  await headline(page, "Impossible");
  assert.equal(await page.locator(".panel.at-fault").count(), 2);
  await audit(page);
  await type(2, "6");
  await headline(page, "2 folds");
  await button(page, "Columns: one less").click();
  await headline(page, "1 fold");
});

studioTest("a link with only pages opens, and a wrong way is noticed", async (page) => {
  await page.goto(linkTo({ pages: [[4, 1]] }));
  await button(page, "vertical crease at line 1").press("Enter");
  await button(page, "up, toward you").click();
  await says(page, "in the wrong order");
});

studioTest("a new numbered sheet is won at par by its hints", async (page) => {
  await button(page, "Get a new puzzle").click();
  await page.getByLabel("Kind").selectOption("numbered sheet");
  await button(page, "Make it").click();
  await headline(page, "4 folds");
  await says(page, "numbers lie in order");
  for (let move = 0; move < 4; move++) {
    await button(page, "Hint").click();
    await button(page, "Make this move").click();
  }
  await says(page, "Solved in 4: that is par!");
});
