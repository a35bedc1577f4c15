// From a fold's name and a paper size to a template, in the studio.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { fewest, scratch } from "../web/program.js";
import { audit, button, headline, launch, onStudio, PHONE } from "./page_driver.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());
const studioTest = (name, use, settings) => test(name, () => onStudio(browser, use, settings));

studioTest(
  "one tap gives a tri-fold, whose template is the command's",
  async (page) => {
    await button(page, "Make a leaflet").tap();
    await headline(page, "2 folds");
    await page.locator(".player-status", { hasText: /mm from the \w+ edge/ }).waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save the template").tap(),
    ]);
    fewest(["leaflet", "roll", "--sheet", "A4", "--from-one", "--template", scratch("roll.svg")]);
    assert.equal(
      readFileSync(await download.path(), "utf8"),
      readFileSync(scratch("roll.svg"), "utf8"),
    );
    await audit(page);
  },
  PHONE,
);

studioTest(
  "a bad size is explained, inches stay inches, and a reload keeps the choices",
  async (page) => {
    await button(page, "Make a leaflet").click();
    await page.getByLabel("Paper size").fill("huge");
    await page.getByRole("alert").getByText("huge").waitFor();
    await page.getByLabel("Paper size").fill("11 x 8 1/2 in");
    await page.getByLabel("Fold", { exact: true }).selectOption("F16-7");
    await headline(page, "3 folds");
    await page.reload();
    await page.locator(".player-status", { hasText: /in from the \w+ edge/ }).waitFor();
    assert.equal(await page.getByLabel("Paper size").inputValue(), "11 x 8 1/2 in");
    await button(page, "Open as a puzzle").click();
    await button(page, "Share or save").waitFor();
    await headline(page, "3 folds");
  },
);

studioTest("printing gives two pages of the template's own size", async (page) => {
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Make a leaflet").click();
  await button(page, "Print, or save as PDF").click();
  await page.locator("#printed-template").waitFor({ state: "attached" });
  const front = decodeURIComponent(await page.getByAltText("Front of").getAttribute("src"));
  const millimetres = parseFloat(/ width="([\d.]+)mm"/.exec(front)[1]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(
    ([, points]) => (points * 25.4) / 72,
  );
  assert.equal(widths.length, 2);
  assert.ok(
    widths.every((width) => Math.abs(width - millimetres) < 0.5),
    `${widths}`,
  );
});
