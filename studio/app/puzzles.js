// Looks into JSON puzzles and makes changed copies. Fields that it does not know pass through.
import { isBlank, isGap } from "../../web/looks.js";
import { fittedTo } from "./rules.js";

/** @import { Cell, FoldPuzzle, Grid, Puzzle, SwapPuzzle, Target } from "../module/api.js" */

/** @type {(puzzle: Puzzle) => puzzle is SwapPuzzle} */
export const isSwap = (puzzle) => "source" in puzzle;

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
export const list = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(cell: Cell) => string} */
export function textOf(cell) {
  const text = String(typeof cell === "boolean" ? Number(cell) : (cell ?? ""));
  return isBlank(text) ? "" : text;
}

const rowsOf = (/** @type {Grid} */ grid) => (Array.isArray(grid) ? grid : grid.cells);

/** @type {(grid: Grid) => [number, number]} */
export const gridSize = (grid) => [rowsOf(grid).length, [...rowsOf(grid)[0]].length];

/** @type {(sheet: FoldPuzzle) => string[]} The engine writes them into each puzzle that it hands over. */
export const creasesOf = ({ creases = [""] }) => creases;

/** @type {(sheet: FoldPuzzle) => [number, number]} */
export const sheetSize = (sheet) => [
  (creasesOf(sheet).length + 1) / 2,
  creasesOf(sheet)[0].length + 1,
];

/** @type {(puzzle: Puzzle) => [number, number]} */
export const sizeOf = (puzzle) => (isSwap(puzzle) ? gridSize(puzzle.source) : sheetSize(puzzle));

/** @type {Record<string, string>[]} What a grid of only these symbols means to the engine. */
const SHORTHANDS = [
  { "#": "1", ".": "0" },
  { "+": "1", "-": "-1" },
];

/** @type {(grid: Grid, wild?: string) => string[][]} A target's wild symbol stays as it is. */
export function cellsOf(grid, wild) {
  const cells = rowsOf(grid).map((row) => [...row].map(textOf));
  const meaning = SHORTHANDS.find((pair) =>
    cells.every((row) => row.every((cell) => cell === wild || Object.hasOwn(pair, cell))),
  );
  return meaning
    ? cells.map((row) => row.map((cell) => (cell === wild ? cell : meaning[cell])))
    : cells;
}

/** @type {(grids: Grid[], wild?: string) => string[]} Those other than the wild one. */
export const symbolsOf = (grids, wild) =>
  [...new Set(grids.flatMap((grid) => cellsOf(grid, wild).flat()))]
    .filter((symbol) => symbol !== wild)
    .sort(new Intl.Collator("en", { numeric: true }).compare);

/** @type {(grid: Grid, fixed?: string) => [number, number][]} Those that a shuffle of cells leaves alone: its walls, and the gaps between words. */
export function heldCells(grid, fixed) {
  const cells = cellsOf(grid);
  const wall =
    fixed === undefined
      ? undefined
      : cellsOf([[...new Set([textOf(fixed), ...rowsOf(grid).flatMap((row) => [...row])])]])[0][0];
  const hasWords = symbolsOf([grid]).filter((symbol) => /^[\p{L}\p{N}]+$/u.test(symbol)).length > 2;
  return cells.flatMap((row, r) =>
    row.flatMap((cell, c) =>
      cell === wall || (hasWords && isGap(cell)) ? [/** @type {[number, number]} */ ([r, c])] : [],
    ),
  );
}

/** @type {(grid: Target, symbol: string) => boolean} */
const holds = (grid, symbol) =>
  typeof grid !== "string" &&
  rowsOf(grid).some((row) => [...row].some((cell) => textOf(cell) === symbol));

/** @type {(puzzle: SwapPuzzle) => string} What stands for "any" in a target, or would. */
export function wildSymbol({ source, wild }) {
  let symbol = "?";
  while (wild === undefined && holds(source, symbol)) symbol += "?";
  return wild ?? symbol;
}

/** @type {(grid: Grid, cells: string[][]) => Grid} Keeps the labels, and names new lines by number. */
export function withCells(grid, cells) {
  if (Array.isArray(grid)) return cells;
  /** @type {(labels: string[] | undefined, length: number) => string[] | undefined} */
  const fitted = (labels, length) => labels && list(length, (i) => labels[i] ?? String(i + 1));
  return {
    cells,
    row_labels: fitted(grid.row_labels, cells.length),
    column_labels: fitted(grid.column_labels, cells[0].length),
  };
}

/** @type {(puzzle: SwapPuzzle) => Target[]} */
export const targetsOf = ({ target, targets }) => targets ?? (target ? [target] : []);

/** @type {(puzzle: SwapPuzzle) => Grid[]} */
export const gridsOf = (puzzle) => [
  puzzle.source,
  ...targetsOf(puzzle).filter((target) => typeof target !== "string"),
];

/** @type {(puzzle: SwapPuzzle, targets: Target[]) => SwapPuzzle} The rules follow: `wild` is on just while a cell is wild. */
export function withTargets(puzzle, targets) {
  const wild = wildSymbol(puzzle);
  return {
    ...fittedTo(puzzle, targets),
    target: targets.length === 1 ? targets[0] : undefined,
    targets: targets.length > 1 ? targets : undefined,
    wild: targets.some((target) => holds(target, wild)) ? wild : undefined,
  };
}

/** @type {(puzzle: SwapPuzzle, rows: number, columns: number, blank: string) => SwapPuzzle} */
export function resizedGrids(puzzle, rows, columns, blank) {
  /** @type {(grid: Grid, wild?: string) => Grid} */
  const resized = (grid, wild) => {
    const cells = cellsOf(grid, wild);
    return withCells(
      grid,
      list(rows, (r) => list(columns, (c) => cells[r]?.[c] ?? blank)),
    );
  };
  const targets = targetsOf(puzzle).map((target) =>
    typeof target === "string" ? target : resized(target, puzzle.wild),
  );
  return withTargets({ ...puzzle, source: resized(puzzle.source) }, targets);
}

/** @type {(sheet: FoldPuzzle, rows: number, columns: number) => FoldPuzzle} */
export function resizedSheet(sheet, rows, columns) {
  /** @type {(sizes: FoldPuzzle["widths"], length: number) => FoldPuzzle["widths"]} */
  const fitted = (sizes, length) =>
    sizes && list(length, (i) => sizes[Math.min(i, sizes.length - 1)]);
  /** @type {(numbers: FoldPuzzle["order"], perPanel: number) => FoldPuzzle["order"]} Drops those that the new size lacks. */
  const kept = (numbers, perPanel) =>
    numbers &&
    list(rows, (r) =>
      list(columns, (c) =>
        Number(numbers[r]?.[c]) <= perPanel * rows * columns ? numbers[r][c] : null,
      ),
    );
  const before = creasesOf(sheet);
  const fresh = /^\?+$/.test(before.join("")) ? "?" : "u";
  const creases = list(2 * rows - 1, (line) => {
    const length = columns - 1 + (line % 2);
    return (before[line] ?? "").padEnd(length, fresh).slice(0, length);
  });
  return {
    ...sheet,
    creases,
    pages: kept(sheet.pages, 2),
    order: kept(sheet.order, 1),
    widths: fitted(sheet.widths, columns),
    heights: fitted(sheet.heights, rows),
  };
}
