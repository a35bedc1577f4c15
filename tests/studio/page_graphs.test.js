// Graphs and sets of levels in the studio, and in the pages that it saves.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { answerTo, scratch } from "../web/program.js";
import {
  audit,
  button,
  handle,
  headline,
  PHONE,
  puzzleOf,
  saved,
  says,
  sharedCode,
  STUDIO,
  studioTests,
} from "./page_driver.js";

const studioTest = studioTests();
const place = (page, name) => button(page, `Place ${name}:`);

/** In a browser that has nothing of the studio. */
async function savedPage(page) {
  writeFileSync(scratch("saved.html"), await saved(page, "Page to play"));
  const other = await page.context().browser().newPage({ reducedMotion: "reduce" });
  await other.goto(pathToFileURL(scratch("saved.html")).href);
  return other;
}

studioTest(
  "a graph is drawn by tapping, and keeps its shape in a link and a page",
  async (page) => {
    await button(page, "Draw a graph").tap();
    await headline(page, "2 swaps");
    const drawing = page.getByRole("group", { name: "The graph" });
    await place(page, 3).tap();
    await drawing.tap({ position: { x: 270, y: 40 } });
    for (const name of [4, 1]) await place(page, name).tap();
    await place(page, 2).tap();
    await button(page, "Make it a wall").tap();
    await headline(page, "3 swaps");
    await button(page, /^Start$/).tap();
    for (const name of [1, 4]) await place(page, name).tap();
    await headline(page, "2 swaps");
    await audit(page);
    const puzzle = await puzzleOf(page);
    assert.deepEqual(puzzle.along, [
      [0, 1],
      [1, 2],
      [2, 3],
      [3, 0],
    ]);
    assert.equal(answerTo(puzzle).count, 2);

    const other = await savedPage(page);
    await other.getByRole("heading", { name: "My graph" }).waitFor();
    const [left, top] = await Promise.all(
      [1, 4].map((name) => handle(other, `cell (${name})`).boundingBox()),
    );
    assert.ok(left.x < top.x && left.y > top.y);
    await other.close();
    await page.goto(STUDIO + (await sharedCode(page)));
    await says(page, "That is par");
    assert.deepEqual((await puzzleOf(page)).spots, puzzle.spots);
  },
  PHONE,
);

studioTest("a list of links gets tokens, and is edited and won by keyboard", async (page) => {
  await button(page, "Draw a graph").press("Enter");
  await button(page, "a list of links").press("Enter");
  await page.locator("textarea").fill("hall kitchen\nhall stairs\nstairs attic");
  await says(page, "4 places and 3 links");
  await button(page, "Use this").press("Enter");
  await place(page, "attic").press("Enter");
  await button(page, "Remove it").press("Enter");
  await place(page, "hall").press("Enter");
  await button(page, "Add a place").press("Enter");
  await button(page, "Shuffle").press("Enter");
  await headline(page, /^\d swaps?$/);
  await page.reload();
  await says(page, /Swap \w \(hall\) with|with \w \(hall\)/);
  await button(page, /^Play$/).press("Enter");
  for (let left = parseInt(await page.textContent("#headline")); left > 0; left--)
    for (const name of ["Hint", "Make this move"]) await button(page, name).press("Enter");
  await says(page, "that is par!");
});

studioTest("levels rise in par, and a link or a page remembers those won at par", async (page) => {
  await button(page, "Make a set of levels").click();
  await page.getByLabel("Title").fill("Week <1>");
  await page.getByRole("textbox", { name: "Levels" }).fill("3");
  await page.getByLabel("Highest par").selectOption("3");
  await button(page, "Make it").click();
  await says(page, "0 of 3 won at par");
  const levels = (await saved(page, "Puzzles (JSON"))
    .trim()
    .split("\n")
    .map((line) => answerTo(JSON.parse(line)));
  assert.deepEqual(
    levels.map(({ count }) => count),
    [1, 2, 3],
  );
  const play = async (on, moves) => {
    for (const [row, column] of moves.flatMap(({ a, b }) => [a, b]))
      await handle(on, `cell (${row + 1}, ${column + 1})`).click();
  };

  const other = await savedPage(page);
  await page.goto(STUDIO + (await sharedCode(page)));
  for (const on of [page, other]) {
    await on.getByRole("heading", { name: "Week <1>" }).waitFor();
    await play(on, levels[0].moves);
    await button(on, "Next level").click();
    const [first] = levels[1].moves;
    await play(on, [first, first, ...levels[1].moves]);
    await button(on, "Restart").click();
    await on.reload();
    await says(on, "1 of 3 won at par");
    await button(on, "Level 1, won at par").waitFor();
    assert.equal(await button(on, /^Level 2, won$/).getAttribute("aria-pressed"), "true");
    await audit(on);
  }
  await other.close();
  const code = await sharedCode(page);
  await button(page, "All puzzles").click();
  assert.equal(await button(page, /^Week <1>/).count(), 1);
  await button(page, "Paste or open a file").click();
  await page.locator("textarea").fill(code);
  await button(page, "Use this").click();
  await says(page, "1 of 3 won at par");
});
