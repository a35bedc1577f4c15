// Nothing that someone brings, finds or plays is lost or changed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { seeded } from "../web/program.js";
import {
  button,
  cell,
  choose,
  csvRows,
  downloaded,
  handle,
  hardPuzzle,
  headline,
  paste,
  puzzleOf,
  saved,
  says,
  STUDIO,
  studioTests,
} from "./page_driver.js";

const studioTest = studioTests();
const TABLE = [
  ["name", "zip", "phone", "price"],
  ["Ann", "02134", "+4420123", "20.50"],
  ["Bo, Jr", "90210", "", "3.10"],
];
const asPasted = (rows) => rows.map((row) => row.join("\t")).join("\n");
const swapsShown = async (page) => parseInt(await page.textContent("#headline"));

async function pasteTables(page) {
  await paste(page, asPasted(TABLE));
  await button(page, "Use this").click();
  await button(page, "Paste or open a target").click();
  await page.locator("textarea").fill(asPasted([TABLE[0], TABLE[2], TABLE[1]]));
  await button(page, "Use this").click();
  await headline(page, "1 swap");
}

async function bringHardPuzzle(page) {
  await button(page, "Paste or open a file").click();
  await choose(page, "cube.json", JSON.stringify(hardPuzzle()));
  await button(page, "Use this").click();
  await headline(page, /swaps so far/);
}

studioTest("a table keeps its spelling through a shuffle and a new row", async (page) => {
  await paste(page, asPasted(TABLE));
  await button(page, "Use this").click();
  await button(page, "Shuffle").click();
  await headline(page, /swap/);
  assert.deepEqual(csvRows(await saved(page, "Rearranged table")), TABLE);
  await button(page, "Rows: one more").click();
  await headline(page, /swap/);
  assert.deepEqual(csvRows(await saved(page, "Rearranged table")).slice(0, 3), TABLE);
});

studioTest("a brush paints as soon as it is typed", async (page) => {
  await button(page, "Paint a grid").click();
  await page.getByLabel("Another letter").fill("Z");
  await cell(page, "Start", 1, 1).click();
  assert.equal((await puzzleOf(page)).source[0][0], "Z");
});

studioTest("a worksheet outlasts a reload, as a set that prints again", async (page) => {
  await button(page, "Make a worksheet").click();
  await page.getByLabel("Title").fill("Class 7");
  await button(page, "Make it").click();
  const sheet = async () => readFileSync(await downloaded(page, "Save (HTML)"), "utf8");
  const first = await sheet();
  await page.reload();
  await button(page, /^Class 7/).click();
  await button(page, "Worksheet").click();
  assert.equal(await sheet(), first);
});

studioTest(
  "a pasted table is saved as it was typed: after a reload, an edit, and a move to another browser",
  async (page) => {
    await pasteTables(page);
    const table = async (on) => csvRows(await saved(on, "Rearranged table"));
    assert.deepEqual(await table(page), [TABLE[0], TABLE[2], TABLE[1]]);
    await page.reload();
    await headline(page, "1 swap");
    assert.deepEqual(await table(page), [TABLE[0], TABLE[2], TABLE[1]]);

    await page.getByLabel("Another letter").fill("7");
    await page.keyboard.press("Tab");
    for (const grid of ["Start", "Target"]) await cell(page, grid, "Bo, Jr", "price").click();
    await headline(page, "1 swap");
    const edited = [TABLE[0], ["Bo, Jr", "90210", "", "7"], TABLE[1]];
    assert.deepEqual(await table(page), edited);

    await button(page, "All puzzles").click();
    const shelf = await downloaded(page, "Save the shelf");
    assert.equal(JSON.parse(readFileSync(shelf, "utf8")).works.length, 1);
    const other = await page.context().browser().newPage();
    await other.goto(STUDIO.href);
    for (const added of ["1 puzzle", "0 puzzles"]) {
      await other.locator("#shelf-file").setInputFiles(shelf);
      await says(other, `Added ${added}`);
    }
    await other
      .locator("#shelf-file")
      .setInputFiles({ name: "x.json", mimeType: "text/plain", buffer: Buffer.from("[1") });
    await says(other, "This is not a shelf");
    await button(other, /^Pasted puzzle/).click();
    await headline(other, "1 swap");
    assert.deepEqual(await table(other), edited);
    await other.close();
  },
);

studioTest("a large puzzle's best plan outlasts Stop, a reload and a new search", async (page) => {
  await bringHardPuzzle(page);
  await page.getByLabel("The puzzle’s name").pressSequentially("!?", { delay: 700 });
  const seen = await swapsShown(page);
  await button(page, "Stop").click();
  await headline(page, /swaps, not proven/);
  const answer = JSON.parse(await saved(page, "Answer (JSON)"));
  assert.ok(
    answer.moves.length === answer.count &&
      answer.lower_bound < answer.count &&
      answer.count <= seen,
  );
  await page.reload();
  await headline(page, `${answer.count} swaps, not proven`);
  assert.match(await page.textContent("h1"), /!\?/);
  assert.deepEqual(JSON.parse(await saved(page, "Answer (JSON)")), answer);
  await button(page, "Search again").click();
  await page.reload();
  await headline(page, /swaps so far/);
  assert.ok((await swapsShown(page)) <= answer.count);
});

studioTest(
  "the released studio's shelf is taken over once, and holds more than it did",
  async (page) => {
    const board = { source: ["0110", "0110", "1001", "1001"], target: "chessboard" };
    const old = [
      {
        id: "1-1",
        mode: "play",
        editing: false,
        title: "Half played",
        puzzle: board,
        moves: [{ swap: "rows", i: 1, j: 2 }],
        reading: ["Read your text."],
      },
      {
        id: "1-2",
        mode: "watch",
        editing: true,
        title: "Leaflet: z, A4",
        puzzle: { creases: ["ud"] },
        leaflet: { fold: "z", sheet: "A4" },
      },
      ...Array.from({ length: 22 }, (_, i) => ({
        id: `2-${i}`,
        mode: "watch",
        editing: true,
        title: `Old ${i}`,
        puzzle: board,
      })),
    ];
    await page.evaluate((old) => localStorage.setItem("fewest.shelf", JSON.stringify(old)), old);
    await page.reload();
    await button(page, /^Half played/).click();
    await says(page, "1 swap, par 2");
    await page.goBack();
    await button(page, /^Leaflet: z/).click();
    await says(page, "99 mm from the");
    await page.goBack();
    await paste(page, "01\n10");
    await button(page, "Use this").click();
    await button(page, "All puzzles").click();

    const kept = button(page, /^Forget /);
    assert.equal(await kept.count(), 25);
    await button(page, "Forget Old 3").dblclick();
    assert.equal(await kept.count(), 24);
    await button(page, "Undo: Old 3").click();
    await button(page, "Forget Old 4").click();
    await page.reload();
    await button(page, "Forget Old 3").waitFor();
    assert.deepEqual([await kept.count(), await button(page, "Old 4").count()], [24, 0]);
  },
);

studioTest("an old tab follows a newer one, and an example keeps its moves", async (page) => {
  await button(page, "Paint a grid").click();
  await cell(page, "Start", 1, 1).click();
  const newer = await page.context().newPage();
  await newer.goto(STUDIO.href);
  await button(newer, /^My grid/).click();
  await cell(newer, "Start", 1, 2).click();
  await page.bringToFront();
  await button(page, "Row 1, column 2: 1").waitFor();
  await cell(page, "Start", 2, 1).click();
  await newer.bringToFront();
  await newer.reload();
  await headline(newer, "Impossible");
  assert.deepEqual(
    (await puzzleOf(newer)).source.slice(0, 2).map((row) => row.join("")),
    ["1111", "1011"],
  );

  await newer.close();
  await page.goBack();
  await button(page, /^Chessboard/).click();
  for (const row of [1, 3]) await handle(page, `row ${row}`).click();
  for (const name of ["All puzzles", /^Prism/, "All puzzles", /^Chessboard/])
    await button(page, name).click();
  await says(page, "1 swap, par 2");
});

studioTest("an abandoned paste is gone, and a browser that keeps nothing says so", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await paste(page, "0011");
  await button(page, "Close").click();
  await page.reload();
  await button(page, "Paste or open a file").click();
  assert.equal(await page.locator("textarea").inputValue(), "");
  await page.locator("textarea").fill("01\n10");
  await button(page, "Use this").click();
  await headline(page, "Already done");
  await says(page, "cannot keep this over a reload");
});

/** All that is shown once the page is at rest, and the files that tell the rest. */
async function snapshot(page) {
  await page.locator(".headline:not(.stale) [aria-busy=false]").waitFor();
  await page.locator(".answer [aria-busy=true]").waitFor({ state: "detached" });
  const shown = await page.evaluate(() => [
    ...[...document.querySelectorAll("h1, .headline, .editor, .player-count, .player-steps")].map(
      (part) => part.textContent,
    ),
    ...[...document.querySelectorAll("main :is(button, input, select)")].map(
      (/** @type {HTMLInputElement} */ control) =>
        [control.ariaLabel, control.ariaDisabled, control.value, control.checked].join(),
    ),
  ]);
  await button(page, "Share or save").click();
  const files = [];
  for (const label of ["Puzzle (JSON)", "Answer (JSON)", "Rearranged table"])
    if (await button(page, label).count())
      files.push(readFileSync(await downloaded(page, label), "utf8"));
  await page.keyboard.press("Escape");
  return { shown, files };
}

studioTest(
  "after random edits, pastes, stops and moves, a reload changes nothing",
  async (page) => {
    const below = seeded(Number(process.env.FEWEST_SEED ?? 24));
    async function pressAny(locator) {
      const count = await locator.count();
      if (count > 0) await locator.nth(below(count)).press("Enter");
    }
    const tiles = Array.from({ length: 6 }, (_, r) =>
      Array.from({ length: 6 }, (_, c) => 6 * r + c),
    );
    const beginnings = [
      () => pasteTables(page),
      () => button(page, "Paint a grid").click(),
      () => button(page, "Crease a sheet").click(),
      () => button(page, "Draw a graph").click(),
      async () => {
        const source = tiles.map((row) => row.map((tile) => (tile * 11 + 5) % 36));
        await paste(page, JSON.stringify({ source, target: tiles, cells: true, adjacent: true }));
        await button(page, "Use this").click();
      },
    ];
    const player = page.locator(".player");
    const actions = [
      () => pressAny(page.locator(".painter button, .creaser button")),
      () => pressAny(button(page, /^Shuffle|one more|Add a place/)),
      () => button(page, "Undo edit").click({ force: true }),
      () => page.getByLabel("The puzzle’s name").fill(`Name ${below(99)}`),
      async () => {
        await pressAny(button(player, /^Watch$/));
        await pressAny(player.locator("[aria-disabled=false]", { hasText: "Next" }));
      },
      async () => {
        await pressAny(button(player, /^Play$/));
        for (let pick = 0; pick < 4; pick++) await pressAny(page.locator(".player-handles button"));
        await page.keyboard.press("Escape");
      },
    ];
    const rest = async () => {
      await page.locator(".headline:not(.stale)").waitFor();
      await page.evaluate(() =>
        [...document.querySelectorAll("button")]
          .find(({ textContent }) => textContent === "Stop")
          ?.click(),
      );
      await page.locator(".answer [aria-busy=true]").waitFor({ state: "detached" });
    };
    for (const begin of beginnings) {
      await begin();
      for (let round = 0; round < 2; round++) {
        for (let step = 0; step < 4; step++) {
          await rest();
          await actions[below(actions.length)]();
        }
        await rest();
        const before = await snapshot(page);
        await page.reload();
        assert.deepEqual(await snapshot(page), before);
      }
      await button(page, "All puzzles").click();
    }
  },
);
