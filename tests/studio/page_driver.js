// Opens the built studio in Chromium, for its tests and its benchmark.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const STUDIO = new URL("../../build/studio/index.html", import.meta.url);
export const BOARD = { source: ["0110", "0110", "1001", "1001"], target: "chessboard" };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

export const linkTo = (puzzle) => `${STUDIO}#json=${encodeURIComponent(JSON.stringify(puzzle))}`;

/** Empty if it is not installed. */
export const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program} || true`], { encoding: "utf8" }).trim();

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** Fails if the page throws, breaks its own policy, or asks for anything but itself. */
export async function onStudio(browser, use, settings = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security/.test(message.text()) && faults.push(message.text()),
  );
  context.on("request", (request) => {
    const address = request.url().split("#")[0];
    if (address !== STUDIO.href && !/^(blob|data):/.test(address)) faults.push(address);
  });
  try {
    await page.goto(STUDIO.href);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Gives a `test` whose body gets a page of its own. One browser serves the whole file. */
export function studioTests() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return (name, use, settings) => test(name, () => onStudio(browser, use, settings));
}

export const button = (page, name) => page.getByRole("button", { name });

/** Waits for this answer to the puzzle as it now stands. */
export const headline = (page, text) =>
  page
    .locator(".headline:not(.stale) h2", {
      hasText: typeof text === "string" ? new RegExp(`^${text}$`) : text,
    })
    .waitFor();

export const says = (page, text) => page.getByText(text).first().waitFor();

/** The path of the file that a button saves. */
export async function downloaded(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return download.path();
}

/** The text of a file from "Share or save". */
export async function saved(page, label) {
  await button(page, "Share or save").click();
  const path = await downloaded(page, label);
  await page.keyboard.press("Escape");
  return readFileSync(path, "utf8");
}

export const puzzleOf = async (page) => JSON.parse(await saved(page, "Puzzle (JSON)"));

/** What "Share or save" offers to paste. */
export async function sharedCode(page) {
  await button(page, "Share or save").click();
  await button(page, "Copy").click();
  const code = await page.getByRole("textbox", { name: "Code" }).inputValue();
  await page.keyboard.press("Escape");
  return code;
}

/** As Python's reader of CSV sees it. */
export const csvRows = (text) =>
  JSON.parse(
    execFileSync(
      "python3",
      ["-c", "import csv, json, sys; print(json.dumps([*csv.reader(sys.stdin)]))"],
      { input: text, encoding: "utf8" },
    ),
  );

/** What the browser's own Print gives: the text of each page, and its width in millimetres. */
export async function printed(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const read = (program, ...words) => execFileSync(program, words, { input, encoding: "utf8" });
  const texts = read("pdftotext", "-", "-").split("\f");
  return [...read("pdfinfo", "-l", "99", "-").matchAll(/Page +\d+ size: +([\d.]+)/g)].map(
    ([, points], k) => ({
      text: texts[k],
      width: (Number(points) * 25.4) / 72,
    }),
  );
}

export const choose = (page, name, content, mimeType = "text/plain") =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name, mimeType, buffer: Buffer.from(content) });

export const cell = (page, grid, row, column) =>
  button(page.getByRole("group", { name: grid, exact: true }), `Row ${row}, column ${column}:`);

/** A handle of the player. */
export const handle = (page, name) => button(page.locator(".player-handles"), name);

/** Fails if axe finds a fault, or the page is wider than its window. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

export async function paste(page, text) {
  await button(page, "Paste or open a file").click();
  await page.getByRole("textbox").first().fill(text);
}

/** A full shuffle of the 9-cube: a plan comes at once, and a proof does not. */
export function hardPuzzle() {
  let seed = 1;
  const vertices = [...Array(512).keys()];
  const keys = vertices.map(() => (seed = (seed * 48271) % 2147483647));
  const cube = (order) =>
    order.map((a) => order.map((b) => Number(Number.isInteger(Math.log2(a ^ b)))).join(""));
  return {
    source: cube([...vertices].sort((a, b) => keys[a] - keys[b])),
    target: cube(vertices),
    symmetric: true,
  };
}
