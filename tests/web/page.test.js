// The drawn page, as a person uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import axe from "axe-core";

import { LANDSCAPE, launch, onDrawnPage, PHONE } from "./browser.js";
import { generated, scratch } from "./program.js";

const BOARD = { source: ["0110", "0110", "1001", "1001"], target: "chessboard" };
const MAP = { creases: ["uud", "uudd", "duu"] };
const LEAFLET = { creases: ["ud"], widths: [100, 99, 100], layers: "some" };
const MOVING = { reducedMotion: "no-preference" };
const vertical = (line) => `vertical crease at line ${line}`;
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());
const onPage = (...args) => onDrawnPage(browser, ...args);
const stagePixels = (page) => page.$eval(".player-port canvas", (canvas) => canvas.toDataURL());
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test("quick presses each count, and so does each key on the slider", () =>
  onPage(
    MAP,
    async ({ page, press, says }) => {
      await press("Watch");
      await says("1. Fold the left side up, toward you, at vertical line 2.");
      await press("Next", "Next", "Next");
      await says("Done.");
      for (const key of ["ArrowLeft", "ArrowLeft"]) await page.getByRole("slider").press(key);
      await page.waitForFunction(() => document.querySelector("input").value === "1");
      await press("Play");
      for (const name of [vertical(2), "horizontal crease at line 1", vertical(3)])
        await page.getByRole("button", { name }).press("Enter");
      await says("Solved in 3: that is par");
      assert.equal(await focused(page), "Stage");
    },
    MOVING,
  ));

test("Run leaves time to read each step", () =>
  onPage(BOARD, async ({ page, press, says }) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60000);
    await press("Watch", "Run");
    await page.clock.runFor(1800);
    await says("2. ");
    await page.clock.runFor(1000);
    await says("Done.");
  }));

test("swaps are won by mouse and keys, and the focus stays", () =>
  onPage(
    BOARD,
    async ({ page, button, press, says }) => {
      await press("Play", "row 1", "row 4");
      await press("Hint");
      await says("Undo 1 swap to get back");
      await press("row 1", "row 4");
      await says("Par is out of reach");
      await press("Restart", "row 2", "row 3");
      await button("column 2").focus();
      for (const key of ["ArrowRight", "Enter", "ArrowRight", "Space"])
        await page.keyboard.press(key);
      await says("Solved in 2: that is par");
      assert.equal(await focused(page), "column 4");
    },
    { flags: ["--from-one"] },
  ));

test("picked and hovered lines differ, and Escape cancels", () =>
  onPage(BOARD, async ({ page, button, press }) => {
    await press("Play");
    const plain = await stagePixels(page);
    await button("row 1").hover();
    const hovered = await stagePixels(page);
    await press("row 1");
    assert.equal(new Set([plain, hovered, await stagePixels(page)]).size, 3);
    await page.keyboard.press("Escape");
    assert.equal(await stagePixels(page), plain);
  }));

test("on a phone a tap takes the nearest crease as drawn, as the stack rises", () =>
  onPage(
    generated("folds", "--size", "6x8", "--moves", "9"),
    async ({ page, answer, button, press, says }) => {
      await press("Play");
      for (let step = 0; step < answer.count; step++) {
        await press("Hint");
        await says(`You need ${answer.count - step} more`);
        const [, axis, line] = /at (\w+) line (-?\d+)/.exec(
          await page.textContent(".player-status"),
        );
        await page.evaluate(() => scrollTo(0, 0));
        const { x, y, width, height } = await button(
          `${axis} crease at line ${line}`,
        ).boundingBox();
        if (axis === "vertical") await page.touchscreen.tap(x + width / 2, y + height + 22);
        else await page.touchscreen.tap(x + width + 35, y + height / 2);
        await page.getByText(new RegExp(`^${step + 1} folds?, par`)).waitFor();
      }
      await says("that is par");
    },
    PHONE,
  ));

test("a wrong fold is refused, and a dead end is named", async () => {
  await onPage(MAP, async ({ page, press, says }) => {
    await press("Play", vertical(1));
    await says("the wrong way");
    assert.equal(await page.locator(".player-steps").count(), 0);
  });
  await onPage({ creases: ["u", "uu", "u"] }, async ({ page, press, says }) => {
    assert.equal(await page.textContent("h1"), "Impossible");
    await press("Play");
    await says("No fold is left");
  });
});

test("some layers are won by picking the part, and choices do not linger", () =>
  onPage(LEAFLET, async ({ page, press, says }) => {
    await press("Play", vertical(1));
    await says("Which part moves?");
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".player-choices button").count(), 0);
    await press("Hint", "Make this move", "Hint", "Make this move");
    await says("Solved in 2");
  }));

test("a large board fits a phone either way up, and zooms", async () => {
  const board = generated("swaps", "--to", "chessboard", "--size", "30", "--moves", "5");
  for (const screen of [PHONE, LANDSCAPE])
    await onPage(
      board,
      async ({ page, button, press }) => {
        await press("Play");
        for (const part of [".player-stage", ".player-status", ".player-target canvas"]) {
          const { x, y, width, height } = await page.locator(part).boundingBox();
          assert.ok(
            x + width <= screen.viewport.width && y + height <= screen.viewport.height,
            part,
          );
        }
        await press("Zoom in");
        assert.ok((await button("row 15").boundingBox()).height >= 24);
      },
      screen,
    );
});

test("any target wins, after rounding, and labels count when they must match", async () => {
  const rounded = {
    source: [[1.01], [2], [3]],
    targets: [
      [[2], [1], [3]],
      [[1], [3], [2]],
    ],
    digits: 1,
  };
  await onPage(rounded, async ({ press, says }) => {
    await press("Play", "row 1", "row 2");
    await says("Solved in 1: that is par");
  });
  const named = (...row_labels) => ({ cells: ["1", "1"], row_labels });
  const labels = ["</script><!--", "Northern region West"];
  await onPage(
    { source: named(...labels), target: named(labels[1], labels[0]), match_labels: true },
    async ({ press, says }) => {
      await press("Play", `row 0, ${labels[0]}`, `row 1, ${labels[1]}`);
      await says("Solved in 1");
    },
  );
});

test("notes and the stack are shown, and print has steps but no buttons", () =>
  onPage(
    { creases: ["uu"], widths: [100, 100, 98], allowance: 3 },
    async ({ page, answer, button }) => {
      assert.ok((await page.textContent("header")).includes(answer.notes[0]));
      assert.equal(await page.locator(".player-stack li").count(), 3);
      await page.pdf();
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator(".player-steps canvas:visible").count(), 2);
      assert.ok(await button("Next").isHidden());
    },
    { flags: ["--stack"] },
  ));

test("a solver's answers give hints and warnings, and its failures do no harm", () =>
  onPage(BOARD, async ({ page, press, says }) => {
    const [, script] = /<script type="module">(.*)<\/script>/s.exec(
      readFileSync(scratch("page.html"), "utf8"),
    );
    await page.addScriptTag({
      type: "module",
      content: `${script}
        pageMain.replaceChildren();
        mountPlayer(pageMain, pageData, { mode: "play", moves: [{ swap: "rows", i: 0, j: 3 }],
          solveAfter: async () => window.reply ?? Promise.reject(new Error()),
          onChange: (now) => (window.saved = now) });`,
    });
    await press("Hint");
    await says("No hint was found");
    const moves = [{ swap: "columns", i: 0, j: 1 }];
    await page.evaluate(
      (moves) => (window.reply = { status: "optimal", lower_bound: 2, moves }),
      moves,
    );
    await press("Hint");
    await says("Swap columns 0 and 1. You need 2 more.");
    await press("Make this move", "Undo");
    await says("Par is out of reach");
    assert.deepEqual(await page.evaluate(() => window.saved), {
      mode: "play",
      moves: [{ swap: "rows", i: 0, j: 3 }],
      step: 0,
    });
  }));

test("axe-core finds no fault in either mode or theme", async () => {
  for (const [puzzle, colorScheme] of [
    [BOARD, "dark"],
    [MAP, "light"],
  ])
    await onPage(
      puzzle,
      async ({ page, press }) => {
        await page.evaluate(axe.source);
        for (const mode of ["Watch", "Play"]) {
          await press(mode);
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
          );
        }
      },
      { colorScheme },
    );
});
