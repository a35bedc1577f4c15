import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { answerTo, fewest, scratch } from "./program.js";

const BOARD = { source: ["0110", "0110", "1001", "1001"], target: "chessboard" };
const MAP = { creases: ["uud", "uudd", "duu"] };
let browser;

before(async () => {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser.close());

/** Fails if the page logs an error or asks for anything but itself. */
async function onPage(puzzle, use, settings = { reducedMotion: "reduce" }) {
  if (puzzle) answerTo(puzzle, "--draw", scratch("page.html"));
  const address = pathToFileURL(scratch("page.html")).href;
  const page = await browser.newPage(settings);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  const knob = (name) => page.getByRole("button", { name, exact: true }).locator(".knob");
  await use(page, knob, (words) =>
    page.locator("#status", { hasText: words }).waitFor({ timeout: 20000 }),
  );
  assert.deepEqual(faults, []);
  await page.close();
}

test("both plans run to the end, and the paper ends in the stack's order", async () => {
  for (const puzzle of [BOARD, MAP]) {
    await onPage(
      puzzle,
      async (page, knob, says) => {
        await page.click("#run");
        await says("Done.");
        const painted = await page.$$eval("[data-panel]", (panels) =>
          panels.map((panel) => panel.dataset.panel).reverse(),
        );
        if (puzzle === MAP)
          assert.deepEqual(
            painted,
            answerTo(MAP, "--stack").stack.map((leaf) => String(leaf.panel)),
          );
        await page.fill("#scrub", "1.5");
        await says("2. ");
      },
      {},
    );
  }
});

test("swaps are won by clicks and keys, with undo", () =>
  onPage(BOARD, async (page, knob, says) => {
    await page.click("#play");
    for (const name of ["row 0", "row 3"]) await page.getByRole("button", { name }).click();
    await page.click("#undo");
    for (const name of ["row 1", "row 2"]) await page.getByRole("button", { name }).click();
    for (const name of ["column 2", "column 3"])
      await page.getByRole("button", { name }).press("Enter");
    await says("Solved in 2: that is par");
  }));

test("on a phone a wrong fold is refused and the right ones win", () =>
  onPage(
    MAP,
    async (page, knob, says) => {
      await page.tap("#play");
      await knob("vertical crease at 1").tap();
      await says("the wrong way");
      for (const name of ["vertical crease at 2", "horizontal crease at 1", "vertical crease at 3"])
        await knob(name).tap();
      await says("Solved in 3: that is par");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { reducedMotion: "reduce", hasTouch: true, viewport: { width: 360, height: 640 } },
  ));

test("some layers are won by picking the part", () =>
  onPage({ creases: ["ud"], widths: [100, 99, 100], layers: "some" }, async (page, knob, says) => {
    await page.click("#play");
    await knob("vertical crease at 100").click();
    await page.getByText("Column 0 up").click();
    await knob("vertical crease at 199").click();
    await says("Solved in 2");
  }));

test("labels stay text", async () => {
  writeFileSync(scratch("labels.csv"), ",</script>,]]>,<script>,<!--\nx,0,0,1,1\n");
  fewest(["swaps", scratch("labels.csv"), "--to", "chessboard", "--draw", scratch("page.html")]);
  await onPage(null, async (page) =>
    assert.match(await page.textContent("#stage"), /<\/script>]]><script><!--/),
  );
});
