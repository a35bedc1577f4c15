// The drawn page under the rules for neighbours, cells, flips, held axes and wild cells.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import axe from "axe-core";

import { launch, onDrawnPage, PHONE } from "./browser.js";

const TILES = { source: ["213", "486", "759"], target: ["123", "456", "789"], cells: true };
const SIGNS = { source: ["+-+", "--+"], target: ["++-", "-+-"], flips: true };
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());
const onPage = (...args) => onDrawnPage(browser, ...args);
const handles = (page) =>
  page.$$eval(".player-handles button", (all) => all.map(({ ariaLabel }) => ariaLabel));
async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("cells are swapped by touch, and only with a neighbour", () =>
  onPage(
    { ...TILES, adjacent: true },
    async ({ press, says }) => {
      await press("Watch");
      await says(/^1\. Swap \d \(\d, \d\) with \d \(\d, \d\)/);
      await press("Play", "cell (0, 0): 2", "cell (1, 1): 8");
      await says("Swap cell (1, 1) with which neighbour?");
      await press("cell (2, 1): 5", "Undo", "cell (2, 1): 5", "cell (1, 1): 8");
      await press("cell (0, 1): 1", "cell (0, 0): 2");
      await says("Solved in 2: that is par");
    },
    PHONE,
  ));

test("the arrow keys reach every cell of a large grid", () => {
  const target = Array(30).fill("0".repeat(30));
  const source = ["1".padEnd(30, "0"), ...target.slice(1)];
  target[29] = "01".padEnd(30, "0");
  return onPage({ source, target, cells: true }, async ({ page, button, press, says }) => {
    await press("Play");
    await button("cell (0, 0): 1").press("Enter");
    await type(page, "ArrowLeft", ...Array(31).fill("ArrowDown"), "ArrowRight", "Space");
    await says("Solved in 1: that is par");
  });
});

test("lines are flipped by mouse and keys, and a hint names the flip", () =>
  onPage({ ...SIGNS, only: "flips" }, async ({ page, button, press, says }) => {
    await press("Play", "Hint");
    await says(/Flip column [12]\. You need 2 more/);
    await press("flip row 0", "Hint");
    await says("Undo 1 move to get back");
    await press("Undo");
    await button("flip row 0").focus();
    await type(page, "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await says("Solved in 2: that is par");
  }));

test("a held axis has no handles, and a key crosses from a line to its flip", () =>
  onPage(
    { source: ["ab", "aa"], target: ["bb", "ab"], flips: true, only: "rows" },
    async ({ page, button, press, says }) => {
      await press("Play");
      assert.deepEqual(await handles(page), ["row 0", "row 1", "flip row 0", "flip row 1"]);
      await button("row 0").focus();
      await type(page, "Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Enter");
      await says("Solved in 2: that is par");
    },
  ));

test("a pattern is won whatever its wild cells hold", () =>
  onPage(
    {
      source: ["001", "110", "100"],
      target: ["?00", "??0", "???"],
      wild: "?",
      adjacent: true,
      only: "rows",
    },
    async ({ page, button, press, says }) => {
      assert.equal(
        await button("Target: enlarge").getAttribute("aria-description"),
        "any 0 0; any any 0; any any any",
      );
      await page.getByText("Striped: any value").waitFor();
      await press("Play", "row 0", "row 2");
      await says("Swap row 2 with which neighbour?");
      await press("row 1", "row 0", "row 1", "row 1", "row 2");
      await says("Solved in 3: that is par");
    },
  ));

test("each kind of move is animated, and axe-core finds no fault", async () => {
  for (const puzzle of [TILES, SIGNS])
    await onPage(puzzle, async ({ page, press }) => {
      await press("Watch");
      const frames = new Set();
      for (const value of ["0", "0.3", "0.7", "1"]) {
        await page.getByRole("slider").fill(value);
        frames.add(await page.$eval(".player-port canvas", (canvas) => canvas.toDataURL()));
      }
      assert.equal(frames.size, 4);
      await press("Play");
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
    });
});

test("a crease of paper with sizes keeps its number when it has moved", () =>
  onPage(
    { creases: ["ddd"], widths: [100, 100, 97, 90], layers: "some" },
    async ({ page, press }) => {
      await press("Play", "vertical crease at line 2");
      await page.locator(".player-choices button", { hasText: "from the right" }).first().click();
      assert.deepEqual(
        (await handles(page)).sort(),
        [1, 3].map((k) => `vertical crease at line ${k}`),
      );
    },
  ));
