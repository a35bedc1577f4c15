// What the SVG pictures show, and the looks that they share with the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { facesOf } from "../../web/fold_layers.js";
import { flatPaper, tryFold } from "../../web/fold_rules.js";
import { cellLooks, shortened, WILD_LOOK } from "../../web/looks.js";
import { answerTo, sceneOf, scratch } from "./program.js";

function svgOf(puzzle, ...flags) {
  answerTo(puzzle, "--draw", scratch("picture.svg"), ...flags);
  return readFileSync(scratch("picture.svg"), "utf8");
}

test("labels that start alike stay apart", () => {
  const row_labels = ["Northern region East", "Northern region West", "Northern area of the hills"];
  const names = shortened(row_labels, 9);
  assert.deepEqual(names, ["No…n East", "No…n West", "…area of…"]);
  const svg = svgOf({ source: { cells: ["01", "10", "01"], row_labels }, target: "chessboard" });
  for (const name of names) assert.ok(svg.includes(`>${name}<`), name);
});

test("emoji keep their own colours", () => {
  const fills = cellLooks(["🟥", "🟢", "🍎"]).map(({ fill }) => fill);
  assert.deepEqual(fills, ["#dd2e44", "#78b159", "#fff"]);
  const svg = svgOf({ source: ["🟥🟢🍎"], target: ["🟢🟥🍎"] });
  for (const fill of fills) assert.ok(svg.includes(`fill="${fill}"`), fill);
});

test("an overview shows a flipped cell in its place", () => {
  const source = Array.from({ length: 70 }, (_, r) =>
    Array.from({ length: 70 }, (_, c) => (r + c + (r === 10 && c === 10)) % 2),
  );
  const svg = svgOf({ source, target: "chessboard" });
  assert.match(svg, /M9 10h1v1h-1zM10 10h1v1h-1zM11 10h1v1h-1z/);
  assert.match(svg, />10</);
});

test("a picture counts from 1 and lists the stack on request", () => {
  assert.match(svgOf({ creases: ["u"] }, "--stack", "--from-one"), />1,2<.*Panel \(1, 2\)/s);
  assert.doesNotMatch(svgOf({ source: ["ab"], target: ["ba"] }, "--from-one"), />0</);
});

/** The cells of each card that have this fill. */
const areasOf = (svg, fill) =>
  [...svg.matchAll(new RegExp(`<path d="([^"]*)" fill="${fill}"`, "g"))].map(([, area]) =>
    [...area.matchAll(/M(\d+) (\d+)/g)].map(([, column, row]) => `${row},${column}`).join(" "),
  );

test("a value keeps its shade through flips and swaps of cells", () => {
  const flipped = svgOf({ source: ["ab", "bb"], target: ["ba", "bb"], only: "flips" });
  assert.deepEqual(areasOf(flipped, "#3b4252"), ["0,1 1,0 1,1", "0,0 1,0 1,1"]);
  const swapped = svgOf({ source: ["ab", "bb"], target: ["bb", "ba"], cells: true });
  assert.deepEqual(areasOf(swapped, "#3b4252").slice(-2), ["0,1 1,0 1,1", "0,0 0,1 1,0"]);
  assert.match(swapped, /Swap cells/);
});

test("values that only flips bring have the page's shades", () => {
  const puzzle = { source: [[1, 2, 0]], target: [[-1, -2, 0]], flips: true };
  const [svg, { texts, blank }] = [svgOf(puzzle), sceneOf(puzzle)];
  const shadeOf = (text) => cellLooks(texts, blank)[texts.indexOf(text)].fill;
  assert.deepEqual(
    ["1", "2", "-1", "-2"].map((text) => areasOf(svg, shadeOf(text))),
    [["0,0"], ["0,1"], ["0,0"], ["0,1"]],
  );
});

test("a pattern is drawn with its wild cells, whether or not it can be reached", () => {
  for (const source of [
    ["01", "10"],
    ["00", "00"],
  ]) {
    const svg = svgOf({ source, target: ["1?", "?1"], wild: "?" });
    assert.deepEqual(areasOf(svg, WILD_LOOK.fill), ["0,1 1,0"]);
  }
});

test("a plan too long to list is drawn by its two ends", () => {
  const row = [...Array(4000).keys()];
  const svg = svgOf({ source: [[...row].reverse()], target: [row], adjacent: true });
  assert.match(svg, />The puzzle<.*>Done, after 7,?998,?000 swaps</s);
});

test("faces are painted in the order of the stack", () => {
  const puzzle = { creases: ["uud", "uudd", "duu"], layers: "all" };
  const { moves, stack } = answerTo(puzzle, "--stack");
  const end = moves.reduce(
    (paper, { fold, line, side, direction }) =>
      tryFold(puzzle, paper, {
        axis: Number(fold === "horizontal"),
        at: String(line),
        low: ["left", "top"].includes(side),
        up: direction === "up",
        bands: null,
      }),
    flatPaper({ lines: [[..."01234"], [..."012"]] }),
  );
  assert.deepEqual(
    facesOf(end)
      .map(([[column], [row]]) => [row, column])
      .reverse(),
    stack.map(({ panel }) => panel),
  );
});
