// The studio under the rules for neighbours, cells, flips, held axes and wild cells.
import assert from "node:assert/strict";

import {
  audit,
  BOARD,
  button,
  headline,
  linkTo,
  studioTests,
  PHONE,
  paste,
  puzzleOf,
  saved,
  sharedCode,
  STUDIO,
  says,
} from "./page_driver.js";

const studioTest = studioTests();
const kinds = (page) => page.getByLabel("A move swaps");

studioTest("every mix that can be picked is one that the solver takes", async (page) => {
  await button(page, "Paint a grid").click();
  const ticks = page.locator(".editor").getByRole("checkbox");
  const offered = {};
  for (const kind of ["lines", "both", "rows", "cells", "columns", "flips"]) {
    await kinds(page).selectOption(kind);
    await headline(page, /^(\d+ (swap|move)s?|Impossible)$/);
    for (const tick of await ticks.all()) await tick.check();
    await headline(page, /^(\d+ (swap|move)s?|Impossible)$/);
    offered[kind] = await ticks.count();
  }
  assert.deepEqual(offered, { lines: 2, both: 1, rows: 2, cells: 1, columns: 2, flips: 0 });
  await page.getByLabel("Turn it into").selectOption("prism");
  await headline(page, "Impossible");
  assert.deepEqual(await kinds(page).locator("option").allTextContents(), [
    "rows and columns together",
  ]);
});

studioTest(
  "wild cells are painted in the target alone, and a link carries them",
  async (page) => {
    await page.goto(linkTo({ source: ["#.", ".."], target: ["..", "##"], adjacent: true }));
    await headline(page, "Impossible");
    await button(page, /^Edit$/).tap();
    await button(page, "Paint with any").tap();
    const target = page.getByRole("group", { name: "Target", exact: true });
    await button(target, "Row 2, column 1: 1").tap();
    await headline(page, "2 swaps");
    await audit(page);
    await button(page, "Shuffle the target").tap();
    await headline(page, /swap|Already/);
    assert.doesNotMatch(JSON.stringify((await puzzleOf(page)).source), /\?/);
    await button(page, "Undo edit").tap();
    await page.goto(STUDIO + (await sharedCode(page)));
    await says(page, "That is par");
    await headline(page, "2 swaps");
    await button(page, /^Edit$/).tap();
    await button(target, "Row 2, column 1: any").tap();
    await headline(page, "Impossible");
    assert.equal((await puzzleOf(page)).wild, undefined);
  },
  PHONE,
);

studioTest("hints come off the plan for cells and flips, and the table is saved", async (page) => {
  /** @type {[object, string[], string][]} */
  const games = [
    [
      { source: ["ab", "cd"], target: ["ba", "cd"], cells: true },
      ["cell (2, 1)", "cell (2, 2)"],
      "b,a c,d",
    ],
    [
      {
        source: [
          [1, 2],
          [3, 4],
        ],
        target: [
          [-1, -2],
          [3, 4],
        ],
        flips: true,
      },
      ["flip column 2"],
      "-1,-2 3,4",
    ],
  ];
  for (const [puzzle, picks, table] of games) {
    await page.goto(linkTo(puzzle));
    for (const name of picks) await button(page, name).click();
    await says(page, "Par is out of reach");
    await page.reload();
    for (let move = 0; move < 2; move++) {
      await button(page, "Hint").click();
      await button(page, "Make this move").click();
    }
    await says(page, "2 over par");
    assert.equal((await saved(page, "Rearranged table")).trim().split(/\s+/).join(" "), table);
  }
});

studioTest("a new puzzle keeps the rules of the open one, or takes others", async (page) => {
  await page.goto(linkTo({ ...BOARD, cells: true, adjacent: true }));
  await says(page, "That is par");
  const wishes = { cells: { cells: true, adjacent: true }, flips: { only: "flips" } };
  for (const [kind, rules] of Object.entries(wishes)) {
    await button(page, "New puzzle").click();
    await kinds(page).selectOption(kind);
    await page.getByLabel("Par").selectOption("3");
    await button(page, "Make it").click();
    await headline(page, kind === "cells" ? "3 swaps" : "3 moves");
    const { source, ...rest } = await puzzleOf(page);
    assert.deepEqual([source.length, rest], [4, { target: "chessboard", ...rules }]);
  }
});

studioTest(
  "a letter grid keeps its holes, whether it is new or pasted and shuffled",
  async (page) => {
    const holesOf = async () =>
      (await puzzleOf(page)).source
        .flatMap((row, r) =>
          [...row].flatMap((letter, c) => (/[A-Z]/.test(letter) ? [] : [[r, c]])),
        )
        .join(" ");
    await button(page, "Get a new puzzle").click();
    await page.getByLabel("Kind").selectOption("letter grid");
    await button(page, "Make it").click();
    await headline(page, "10 swaps");
    assert.equal(await holesOf(), "1,1 1,3 3,1 3,3");
    await button(page, "All puzzles").click();
    await paste(page, "C\tA\tT\nO\t\tO\nW\tE\tE");
    await button(page, "Use this").click();
    await kinds(page).selectOption("cells");
    await button(page, "Shuffle").click();
    await headline(page, /^\d+ swaps?$/);
    await button(page, /^Play$/).click();
    assert.equal(await holesOf(), "1,1");
    assert.equal(await page.locator(".player-handles button").count(), 8);
    assert.equal(await page.getByText("NA", { exact: true }).count(), 0);
  },
);

studioTest("a plan too long to list has its count, a picture and a table", async (page) => {
  const row = [...Array(700).keys()];
  await page.goto(linkTo({ source: [[...row].reverse()], target: [row], adjacent: true }));
  await headline(page, "244,650 swaps");
  await says(page, "The moves are not listed");
  await says(page, "too large to play");
  assert.equal((await saved(page, "Rearranged table")).trim(), row.join());
});
