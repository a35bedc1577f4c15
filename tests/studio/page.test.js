// The studio in Chromium, as people use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  audit,
  BOARD,
  button,
  cell,
  choose,
  csvRows,
  puzzleOf,
  sharedCode,
  headline,
  linkTo,
  studioTests,
  paste,
  PHONE,
  saved,
  says,
  STUDIO,
} from "./page_driver.js";

const studioTest = studioTests();

test("the page is at most 2 MB gzipped", () =>
  assert.ok(gzipSync(readFileSync(STUDIO)).length <= 2_000_000));

studioTest("each example is answered, and Back returns to the start", async (page) => {
  const answers = {
    Chessboard: "2 swaps",
    "Hidden heart": "3 swaps",
    Prism: "2 swaps",
    "Nine tiles": "5 swaps",
    "Six words": "11 swaps",
    "Lights on": "5 moves",
    "Road map": "3 folds",
    "In order": "4 folds",
    Roundabout: "7 swaps",
    "No way": "Impossible",
  };
  for (const [name, answer] of Object.entries(answers)) {
    await button(page, new RegExp(`^${name}`)).click();
    await headline(page, answer);
    await page.locator(`.player[data-mode=${name === "No way" ? "watch" : "play"}]`).waitFor();
    await page.goBack();
  }
});

studioTest(
  "painting by mouse changes the answer, undoes by the stroke, and outlasts a reload",
  async (page) => {
    await button(page, "Paint a grid").click();
    await headline(page, "2 swaps");
    await cell(page, "Start", 1, 1).click();
    await headline(page, "Impossible");
    await says(page, "(1, 1)");
    assert.equal(await page.locator(".painter .at-fault").count(), 4);
    await cell(page, "Start", 2, 1).hover();
    await page.mouse.down();
    await cell(page, "Start", 2, 2).hover();
    await page.mouse.up();
    assert.match(await cell(page, "Start", 2, 2).getAttribute("aria-label"), /: 1$/);
    await button(page, "Undo edit").click();
    await page.reload();
    await headline(page, "Impossible");
    const { source } = JSON.parse(await saved(page, "Puzzle (JSON)"));
    assert.deepEqual(
      source.map((row) => row.join("")),
      ["1011", "0011", "1100", "1100"],
    );
  },
);

studioTest(
  "cells and creases are tapped on a phone, and a bad size loses nothing",
  async (page) => {
    await button(page, "Paint a grid").tap();
    await cell(page, "Start", 1, 1).tap();
    await headline(page, "Impossible");
    const reason = await page.locator("#reason").boundingBox();
    assert.ok(reason.y > 0 && reason.y + reason.height <= PHONE.viewport.height);
    await button(page, "All puzzles").tap();
    await button(page, "Crease a sheet").tap();
    await button(page, "between columns 2 and 3: valley").tap();
    await page.getByLabel("Type the panels").tap();
    await page.getByLabel("Width of column 2").fill("9x");
    await says(page, "The width of column 2: '9x' is not a number");
    assert.equal(await page.getByLabel("Width of column 2").inputValue(), "9x");
    await page.getByLabel("Width of column 2").fill("99");
    await headline(page, "Impossible");
    await button(page, "fold some layers").tap();
    await headline(page, "2 folds");
    assert.ok(JSON.parse(await saved(page, "Folds (FOLD)")).vertices_coords.length >= 8);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 375));
  },
  PHONE,
);

studioTest("the keyboard paints and creases", async (page) => {
  await button(page, "Paint a grid").press("Enter");
  await headline(page, "2 swaps");
  await cell(page, "Start", 1, 1).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await button(page, "Row 2, column 2: 1").waitFor();
  await button(page, "All puzzles").press("Enter");
  await button(page, "Road map").press("Enter");
  await button(page, /^Edit$/).press("Enter");
  await headline(page, "3 folds");
  await button(page, "Row 1, between columns 1 and 2").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await button(page, "Column 2, between rows 1 and 2: mountain").waitFor();
  await headline(page, "Impossible");
});

studioTest("bad text is explained in place, and a doubt is settled by a button", async (page) => {
  await paste(page, "[[0, 1], [1]]");
  await says(page, "this row has 1 cell");
  await page.reload();
  await says(page, "this row has 1 cell");
  assert.equal(await page.locator("textarea").inputValue(), "[[0, 1], [1]]");
  await page.locator("textarea").fill("2 2\n1 2\n3 4");
  await button(page, "the first line is the grid's size").click();
  await says(page, "Read as a grid: 2 x 2");
  await button(page, "Use this").click();
  await headline(page, "Choose a target");
  await button(page, "Paste or open a target").click();
  await page.locator("textarea").fill("3\t4\n1\t2");
  await button(page, "Use this").click();
  await headline(page, "1 swap");
  await button(page, "Paste or open a start").click();
  await page.locator("textarea").fill("2 2\n2 1\n4 3");
  await page.getByText("Settings for reading").click();
  await page.getByLabel("Format").selectOption("sized");
  await button(page, "Use this").click();
  await headline(page, "2 swaps");
});

studioTest("a file's text stays text, and its table comes back rearranged", async (page) => {
  const hostile = "<img src=x onerror=alert(1)>";
  await button(page, "Paste or open a file").click();
  await choose(page, "<b>.csv", `,a,b,c\n${hostile},1,0,1\ny,1,0,1\nz,0,1,0\n`);
  await button(page, "Use this").click();
  await headline(page, "1 swap");
  await says(page, hostile);
  assert.equal(await page.locator("img, h1 b").count(), 0);
  assert.equal(csvRows(await saved(page, "Rearranged table"))[2].join(), "z,0,1,0");
});

studioTest("a dropped picture becomes the target, in its own colours", async (page) => {
  await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3, height: 2 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#123abc" }).fillRect(0, 0, 2, 1);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([await new Promise((done) => canvas.toBlob(done))], "bar.png", {
        type: "image/png",
      }),
    );
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await button(page, "Use this").click();
  await headline(page, /swap|Already/);
  assert.deepEqual((await puzzleOf(page)).target, [
    ["#123abc", "#123abc", "#ffffff"],
    Array(3).fill("#ffffff"),
  ]);
  const painted = await cell(page, "Target", 1, 1).evaluate((tile) => [
    tile.textContent,
    getComputedStyle(tile).backgroundColor,
  ]);
  assert.deepEqual(painted, ["", "rgb(18, 58, 188)"]);
  const played = await page.$eval(
    ".player-target canvas",
    (/** @type {HTMLCanvasElement} */ canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 6, canvas.height / 4, 1, 1).data,
    ],
  );
  assert.deepEqual(played, [18, 58, 188, 255]);
  assert.match(await saved(page, "Picture (SVG)"), /fill="#123abc"/);
});

studioTest(
  "links open in play and leave one's own work, and bad ones are explained",
  async (page) => {
    await button(page, "Road map").click();
    await button(page, /^Edit$/).click();
    await page.getByLabel("The puzzle’s name").fill("My <own> map");
    const code = await sharedCode(page);
    assert.match(code, /^#v1=[\w-]+$/);
    const address = STUDIO + code;
    for (const [link, par] of [
      [address, "3 folds"],
      [linkTo(BOARD), "2 swaps"],
    ]) {
      await page.goto(link);
      await says(page, "That is par");
      await headline(page, par);
    }
    for (const [link, cause] of [
      [address.slice(0, -9), "damaged or cut off"],
      [`${STUDIO}#v1=${"A".repeat(100_001)}`, "characters in a link"],
      [`${STUDIO}#v99=A`, "later version"],
    ]) {
      await page.goto(link);
      await says(page, cause);
    }
    assert.equal(await button(page, /^My <own> map/).count(), 2);
    await paste(page, code);
    await button(page, "Use this").click();
    await page.getByRole("heading", { name: "My <own> map" }).waitFor();
    await headline(page, "3 folds");
  },
);

studioTest("a hint comes off the plan, and the game outlasts a reload", async (page) => {
  await page.goto(linkTo(BOARD));
  await button(page, "Hint").waitFor();
  assert.equal(await page.locator(".player-steps").count(), 0);
  for (const row of [1, 2])
    await button(page.locator(".player"), new RegExp(`^row ${row}`, "i")).press("Enter");
  await says(page, "Par is out of reach");
  await page.reload();
  for (let move = 0; move < 2; move++) {
    await button(page, "Hint").click();
    await button(page, "Make this move").click();
  }
  await says(page, "1 over par");
});

studioTest("a new puzzle has the par asked for, of those that exist", async (page) => {
  await button(page, "Get a new puzzle").click();
  const pars = page.locator("dialog [aria-busy=false] option");
  await pars.first().waitFor({ state: "attached" });
  assert.deepEqual(await pars.allTextContents(), ["1", "2"]);
  await page.getByLabel("Kind").selectOption("sheet");
  await button(page, "Make it").click();
  await headline(page, "4 folds");
  await says(page, "That is par");
});

studioTest(
  "Shuffle makes a puzzle of what was painted, and a number field uses what it shows",
  async (page) => {
    await button(page, "Paint a grid").click();
    const rows = page.getByRole("textbox", { name: "Rows" });
    await rows.click();
    for (const key of ["End", "Backspace", "4"]) await page.keyboard.press(key);
    for (let press = 0; press < 2; press++) await button(page, "Rows: one more").click();
    await cell(page, "Start", 6, 1).click();
    assert.equal(await rows.inputValue(), "6");
    const { source } = await puzzleOf(page);
    await button(page, "Shuffle").click();
    await headline(page, /^\d+ swaps?$/);
    assert.deepEqual((await puzzleOf(page)).target, source);
  },
);

studioTest("Why? gives the checked proof, and marks what it speaks of", async (page) => {
  await button(page, "Paint a grid").click();
  const pixels = () =>
    page
      .locator(".player-port canvas")
      .evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  const plain = await pixels();
  await button(page, "Why?").click();
  await says(page, "A separate verifier has checked this");
  assert.equal(await page.locator(".painter .at-fault").count(), 12);
  assert.notEqual(await pixels(), plain);
});

for (const [colorScheme, device] of Object.entries({ light: {}, dark: PHONE }))
  studioTest(
    `axe finds no fault in ${colorScheme}`,
    async (page) => {
      await audit(page);
      for (const name of ["Make a set of levels", "Licences", "Paste or open a file"]) {
        await button(page, name).click();
        await audit(page);
        await page.keyboard.press("Escape");
      }
      for (const name of ["Paint a grid", "Draw a graph", "Crease a sheet"]) {
        await button(page, name).click();
        await page.locator(".player").first().waitFor();
        await audit(page);
        await page.goBack();
      }
      await page.goto(linkTo(BOARD));
      await button(page, "Hint").waitFor();
      await audit(page);
      await button(page, "Share or save").click();
      await audit(page);
    },
    { colorScheme, ...device },
  );
