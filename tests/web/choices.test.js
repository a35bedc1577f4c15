// Open creases and wanted stacks, in pictures and on the drawn page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { launch, onDrawnPage, PHONE } from "./browser.js";
import { answerTo, scratch } from "./program.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());
const vertical = (line) => `vertical crease at line ${line}`;
const fold = (side, way, line) =>
  `Fold the ${side} side ${way === "up" ? "up, toward you" : "down, away from you"}, at vertical line ${line}`;

function svgOf(puzzle) {
  answerTo(puzzle, "--draw", scratch("steps.svg"));
  return readFileSync(scratch("steps.svg"), "utf8");
}

test("a picture dots open creases until a plan gives them letters", () => {
  const dots = /stroke-dasharray="1.5 2.5"/;
  assert.doesNotMatch(svgOf({ creases: ["???"] }), dots);
  const clash = svgOf({ pages: [[1, 3, null]] });
  assert.match(clash, dots);
  assert.equal(clash.match(/<rect [^>]*#ffd84d/g).length, 2);
  assert.match(clash, />p1<.*>p3</s);
});

test("a picture prints the page of the face that shows", () =>
  assert.deepEqual(svgOf({ pages: [[2, 3]] }).match(/(?<=>)p\d(?=<)/g), ["p2", "p3", "p1"]));

test("an open crease goes the way that the player picks", () =>
  onDrawnPage(browser, { creases: ["?"] }, async ({ page, press, button, says }) => {
    await press("Play");
    for (const way of ["up", "down"]) {
      await button(vertical(1)).press("Enter");
      await says("Which way?");
      await press(fold("left", way, 1));
      await says("Solved in 1");
      await press("Undo");
    }
    await page.getByText("Open: fold either way").waitFor();
  }));

test("a numbered sheet is won only in the right order", () =>
  onDrawnPage(
    browser,
    { order: [[1, 2, 3]] },
    async ({ press, button, says }) => {
      const make = async (side, way, line) => {
        await button(vertical(line)).press("Enter");
        await press(fold(side, way, line));
      };
      await press("Play");
      await make("left", "up", 1);
      await make("left", "up", 2);
      await says("in the wrong order: from the top, 2, 1, 3.");
      await press("Undo");
      await make("left", "down", 2);
      await says("Solved in 2: that is par!");
    },
    PHONE,
  ));
