// Worksheets, printed by Chromium and read back from the PDF.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch, PHONE } from "./browser.js";
import { fewest, generated, scratch, seeded } from "./program.js";

const STUDIO = "https://example.org/class/studio.html";
const PDF = scratch("sheet.pdf");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const output = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

async function onWorksheet(args, input, use, settings) {
  const run = fewest([...args, "--worksheet", scratch("sheet.html"), "--link", STUDIO], input);
  assert.equal(run.status, 0, run.stderr);
  const page = await browser.newPage(settings);
  const address = pathToFileURL(scratch("sheet.html")).href;
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  await use(page, run.stdout.trim().split("\n"));
  await page.close();
  assert.deepEqual(faults, []);
}

const onTen = (use, settings) =>
  onWorksheet(
    "generate swaps --to chessboard --size 6 --adjacent --moves 1-5 --number 10".split(" "),
    "",
    use,
    settings,
  );

/** Marks each card's lower edge, in a way that moves nothing, and finds it on its heading's page. */
async function assertPrintsWhole(page, count) {
  await page.addStyleTag({
    content: `article { position: relative }
      article::after { content: "EDGE"; position: absolute; bottom: 0; font-size: 6pt }`,
  });
  const numbered = (word) => Array.from({ length: count }, (_, k) => `${word} ${k + 1}`);
  for (const format of ["A4", "Letter"]) {
    await page.pdf({ path: PDF, format });
    const pages = output("pdftotext", PDF, "-").split("\f").slice(0, -1);
    const headings = pages.map((text) => text.match(/(Puzzle|Answer) \d+/g) ?? []);
    // Cards stand side by side, and text is read back by columns.
    assert.deepEqual(
      headings.flat().toSorted(),
      [...numbered("Puzzle"), ...numbered("Answer")].toSorted(),
      format,
    );
    const firstAnswers = pages.findIndex((text) => text.includes("Answers:"));
    pages.forEach((text, k) => {
      const where = `${format}, page ${k + 1}`;
      assert.equal(text.match(/EDGE/g)?.length ?? 0, headings[k].length, where);
      if (k >= firstAnswers) assert.doesNotMatch(text, /Puzzle \d/, where);
      else assert.doesNotMatch(text, /Answer|Why no fewer|cannot/, where);
    });
  }
}

test("ten puzzles print whole on both papers, and their codes open them", () =>
  onTen(async (page, puzzles) => {
    await page.pdf({ path: PDF, format: "Letter" });
    output("pdftoppm", "-gray", "-r", "150", PDF, scratch("printed"));
    const scans = readdirSync(scratch("")).filter((name) => name.startsWith("printed"));
    const read = output(
      "zbarimg",
      "--raw",
      "-Sdisable",
      "-Sqr.enable",
      ...scans.slice(0, 2).map(scratch),
    );
    const links = puzzles.map((line) =>
      fewest(["swaps", "-", "--link", STUDIO], line).stdout.trim(),
    );
    const codes = read.trim().split("\n");
    assert.ok(codes.length >= 5, read);
    assert.deepEqual(codes.toSorted(), links.slice(0, codes.length).toSorted());
    await assertPrintsWhole(page, 10);
  }));

test("ten small puzzles take two pages, and their key starts on the next", async () => {
  const page = await browser.newPage();
  for (const kind of [
    "swaps --to chessboard --size 6 --adjacent --moves 1-5",
    "folds --size 2x4 --moves 3-4 --numbered",
  ]) {
    fewest([...`generate ${kind} --number 10 --worksheet`.split(" "), scratch("sheet.html")]);
    await page.goto(pathToFileURL(scratch("sheet.html")).href);
    await page.pdf({ path: PDF, format: "Letter" });
    const pages = output("pdftotext", PDF, "-").split("\f");
    assert.equal(
      pages.findIndex((text) => text.includes("Answers:")),
      2,
      kind,
    );
  }
  await page.close();
});

test("the largest puzzles of each kind still fit a page", () => {
  const below = seeded(5);
  const labelled = (rows, columns) => {
    const names = (count) => Array.from({ length: count }, (_, k) => `${k} Wolverhampton West`);
    const cells = names(rows).map(() => names(columns).map(() => "ABCDEFGH"[below(8)]));
    const grid = { cells, row_labels: names(rows), column_labels: names(columns) };
    return { source: grid, target: { ...grid, cells: cells.toReversed() }, only: "rows" };
  };
  const puzzles = [
    { source: ["thequickbrown"], target: ["thebrownquick"], adjacent: true },
    labelled(16, 16),
    labelled(8, 32),
    { ...labelled(11, 11), adjacent: true },
    { ...labelled(8, 8), only: undefined, target: "chessboard" },
    { ...labelled(4, 8), adjacent: true },
    generated("folds", "--size", "16x22", "--moves", "16"),
    generated("folds", "--size", "5x7", "--moves", "8", "--numbered"),
  ];
  return onWorksheet(
    ["batch", "-", "--title", "A long title ".repeat(9)],
    puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"),
    async (page) => {
      await assertPrintsWhole(page, puzzles.length);
      const modules = await page.$$eval(".qr svg", (codes) =>
        codes.map((code) => code.clientWidth / code.viewBox.baseVal.width),
      );
      assert.ok(Math.min(...modules) > 0.49 * (96 / 25.4), "a QR code was squeezed");
      await page.setViewportSize(PHONE.viewport);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
    },
  );
});
