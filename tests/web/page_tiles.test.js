// Graphs, letter tiles and dragging, on the drawn page.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { TILE_LOOKS } from "../../web/tiles.js";
import { launch, onDrawnPage, PHONE } from "./browser.js";
import { fewest } from "./program.js";

const WORDS = { source: ["ACT", "O⬛O", "WEE"], target: ["CAT", "O⬛O", "WEE"], cells: true };
const STAR = {
  source: ["cab#"],
  target: ["abc#"],
  along: [
    [0, 1],
    [0, 2],
    [2, 3],
  ],
  fixed: "#",
};
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());
const onPage = (...args) => onDrawnPage(browser, ...args);

async function centreOf(handle) {
  const { x, y, width, height } = await handle.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test("steps of cells are worded as the command words them", async () => {
  const plate = (cells) => ({ cells, row_labels: ["A", "B"], column_labels: ["1", "2"] });
  const wells = {
    source: plate([
      ["S02", "S01"],
      ["S47", "S03"],
    ]),
    target: plate([
      ["S01", "S47"],
      ["S02", "S03"],
    ]),
    cells: true,
  };
  for (const puzzle of [
    wells,
    WORDS,
    STAR,
    { source: ["01", "00"], target: ["00", "10"], cells: true },
  ])
    await onPage(puzzle, async ({ page, press }) => {
      await press("Watch");
      const steps = fewest(["swaps", "-"], JSON.stringify(puzzle)).stdout.match(
        /(?<=\d\. )Swap .*/g,
      );
      assert.deepEqual(await page.locator(".player-steps li").allTextContents(), steps);
    });
});

test("a graph is played along its links, round its wall, by keys and by dragging", () =>
  onPage(STAR, async ({ page, button, says }) => {
    assert.equal(await page.locator(".player-handles button").count(), 3);
    await dragMouse(
      page,
      await centreOf(button("cell (1): a")),
      await centreOf(button("cell (2): b")),
    );
    await page.getByText("0 swaps, par 2").waitFor();
    await dragMouse(
      page,
      await centreOf(button("cell (0): c")),
      await centreOf(button("cell (2): b")),
    );
    await button("cell (0): b").press("Enter");
    const [from, to] = [
      await centreOf(button("cell (0): b")),
      await centreOf(button("cell (1): a")),
    ];
    await page.keyboard.press(to.x > from.x ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
    await says("Solved in 2: that is par");
  }));

test("a finger drags a letter past a hole, and colour tells where it lies", () =>
  onPage(
    WORDS,
    async ({ page, button, says }) => {
      const first = await centreOf(button("cell (0, 0): A"));
      const second = await centreOf(button("cell (0, 1): C"));
      const colourAt = (x, y) =>
        page.$eval(
          ".player-port canvas",
          (canvas, [x, y]) => {
            const { left, top, width } = canvas.getBoundingClientRect();
            const scale = canvas.width / width;
            const { data } = canvas
              .getContext("2d")
              .getImageData((x - left) * scale, (y - top) * scale, 1, 1);
            return data[3]
              ? `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`
              : "none";
          },
          [x, y],
        );
      const pitch = second.x - first.x;
      assert.equal(await colourAt(first.x - 0.35 * pitch, first.y), TILE_LOOKS.wrong.fill);
      assert.equal(await colourAt(second.x, second.y + pitch), "none");
      const touch = await page.context().newCDPSession(page);
      for (const [type, ...touchPoints] of [
        ["touchStart", first],
        ["touchMove", { x: first.x + 20, y: first.y + 25 }],
        ["touchMove", second],
        ["touchEnd"],
      ])
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await says("Solved in 1");
      assert.equal(await colourAt(first.x - 0.35 * pitch, first.y), TILE_LOOKS.right.fill);
    },
    PHONE,
  ));

test("a drag down moves a row, and a drag across a column", () =>
  onPage({ source: ["ab", "cd"], target: ["dc", "ba"] }, async ({ page, button, says }) => {
    const at = async (row, column) => ({
      x: (await centreOf(button(`column ${column}`))).x,
      y: (await centreOf(button(`row ${row}`))).y,
    });
    await dragMouse(page, await at(0, 0), await at(1, 0));
    await dragMouse(page, await at(1, 1), await at(1, 0));
    await says("Solved in 2: that is par");
  }));

test("keys that are pressed while a move is shown count", () =>
  onPage(
    { source: ["badc"], target: ["abcd"], cells: true },
    async ({ page, button, says }) => {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60000);
      await button("cell (0, 0): b").focus();
      for (const key of [
        "Enter",
        "ArrowRight",
        "Enter",
        "ArrowRight",
        "Enter",
        "ArrowRight",
        "Enter",
      ])
        await page.keyboard.press(key);
      await says("Solved in 2: that is par");
    },
    { reducedMotion: "no-preference" },
  ));
