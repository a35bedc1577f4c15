// From a fold's name and a paper size, or from any sheet with sizes, to a template.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { fewest, scratch } from "../web/program.js";
import {
  audit,
  button,
  downloaded,
  headline,
  PHONE,
  printed,
  puzzleOf,
  says,
  studioTests,
} from "./page_driver.js";

const studioTest = studioTests();

studioTest(
  "one tap gives a tri-fold, whose template is the command's, and whose cover can be chosen",
  async (page) => {
    await button(page, "Make a leaflet").tap();
    await headline(page, "2 folds");
    await page.locator(".player-status", { hasText: /mm from the \w+ edge/ }).waitFor();
    fewest(["leaflet", "roll", "--sheet", "A4", "--from-one", "--template", scratch("roll.svg")]);
    assert.equal(
      readFileSync(await downloaded(page, "template (SVG)"), "utf8"),
      readFileSync(scratch("roll.svg"), "utf8"),
    );
    await audit(page);
    await page.getByText("Choose the cover").tap();
    await page.getByLabel("Fold it").selectOption("cover");
    await button(page, "Cover: row 1, column 2").tap();
    await page.locator(".player-stack li:first-child", { hasText: "Panel 1,2" }).waitFor();
    const info = execFileSync("pdfinfo", [await downloaded(page, "template (PDF)")], {
      encoding: "utf8",
    });
    assert.match(info, /Pages: +2/);
  },
  PHONE,
);

studioTest(
  "a bad size is explained, inches stay inches, and a reload keeps the choices",
  async (page) => {
    await button(page, "Make a leaflet").click();
    await page.getByLabel("narrower by (mm)").waitFor();
    await page.getByLabel("Paper size").fill("huge");
    await page.getByRole("status").getByText("The paper size: 'huge'").waitFor();
    await button(page, "Save the template (PDF)").waitFor({ state: "detached" });
    await page.getByLabel("Paper size").fill("11 x 8 1/2 in");
    await page.getByLabel("narrower by (in)").waitFor();
    await page
      .getByLabel("Fold", { exact: true })
      .selectOption({ label: "16 pages on 2 x 4 panels (F16-7)" });
    await headline(page, "3 folds");
    await page.getByLabel("narrower by").waitFor({ state: "detached" });
    await page.reload();
    await page.locator(".player-status", { hasText: /in from the \w+ edge/ }).waitFor();
    assert.equal(await page.getByLabel("Paper size").inputValue(), "11 x 8 1/2 in");
    await button(page, "Undo edit").click();
    await headline(page, "2 folds");
    assert.equal(await page.getByLabel("Fold", { exact: true }).inputValue(), "roll");
  },
);

studioTest("one's own pages are imposed, and follow the choices", async (page) => {
  const pages = fileURLToPath(new URL("../../examples/pages.pdf", import.meta.url));
  await button(page, "Make a leaflet").click();
  const chooser = page.getByLabel("PDF of the pages");
  await chooser.setInputFiles({
    name: "<b>.pdf",
    mimeType: "text/plain",
    buffer: Buffer.from("no"),
  });
  await page.getByText("<b>.pdf: this is not a PDF").waitFor();
  await chooser.setInputFiles(pages);
  await page.getByText("each 297 mm x 210 mm").waitFor();
  await page.getByLabel("Bound").selectOption("right");
  await page.getByLabel("round the open sheet").check();
  await page.getByText("Page 3: narrower than the panel").waitFor();
  await page.getByLabel("Bleed").fill("2");
  await page.getByText("each 301 mm x 214 mm").waitFor();
  await page.reload();
  await page.getByText("each 301 mm x 214 mm").waitFor();
  await audit(page);
  const sheet = await downloaded(page, "Save the sheet");
  const outside = execFileSync("pdftotext", ["-layout", "-l", "1", sheet, "-"], {
    encoding: "utf8",
  });
  assert.deepEqual(outside.match(/\d/g), ["1", "6", "5"]);
  await button(page, "Remove it").click();
  await button(page, "Save the sheet").waitFor({ state: "detached" });
});

studioTest(
  "a cover says what it does to the pages, and a new leaflet what it replaced",
  async (page) => {
    await button(page, "Make a leaflet").click();
    await page.getByText("Choose the cover").click();
    await page.getByLabel("Fold it").selectOption("cover");
    await button(page, "Cover: row 1, column 3").click();
    await says(page, "stand on their heads");
    await page.getByLabel("Bound").selectOption("right");
    await says(page, "replaced your own cover");
  },
);

studioTest("a sheet of one's own keeps each size's unit, and prints at true size", async (page) => {
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Crease a sheet").click();
  await page.getByLabel("Type the panels").check();
  await page.getByLabel("Width of column 3").fill("9.5cm");
  await says(page, "95 mm from the right edge");
  assert.equal((await puzzleOf(page)).unit, "mm");
  await button(page, "Print it").click();
  await page.locator("#printed").waitFor({ state: "attached" });
  const side = decodeURIComponent(await page.locator(".sides img").first().getAttribute("src"));
  const millimetres = parseFloat(/ width="([\d.]+)mm"/.exec(side)[1]);
  assert.ok(millimetres >= 295 && millimetres < 350, `${millimetres}`);
  const pages = await printed(page);
  assert.deepEqual(
    pages.map(({ width }) => Math.abs(width - millimetres) < 0.5),
    [true, true],
  );
});
