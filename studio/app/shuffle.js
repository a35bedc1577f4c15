// Makes a start by random moves of the kinds that the rules allow.
import {
  cellsOf,
  gridSize,
  heldCells,
  list,
  symbolsOf,
  targetsOf,
  withCells,
  withTargets,
} from "./puzzles.js";
import { allowsFlips, asKind, forcedKind, kindOf } from "./rules.js";

/** @import { Grid, SwapPuzzle } from "../module/api.js" */

/** @type {(length: number, moves: boolean) => number[]} */
function lineOrder(length, moves) {
  const keys = list(length, moves ? Math.random : (i) => i);
  return list(length, (i) => i).sort((a, b) => keys[a] - keys[b]);
}

/** @type {(grid: Grid, puzzle: SwapPuzzle) => number[]} The place that each cell comes from. */
function cellOrder(grid, { along, adjacent, fixed }) {
  const [height, width] = gridSize(grid);
  const held = new Set(heldCells(grid, fixed).map(([r, c]) => r * width + c));
  const order = list(height * width, (place) => place);
  const free = order.filter((place) => !held.has(place));
  if (!along && !(adjacent && fixed !== undefined)) {
    lineOrder(free.length, true).forEach((from, to) => (order[free[to]] = free[from]));
    return order;
  }
  // Walls may part a graph, so only real swaps are sure to be undone.
  const neighbours = () =>
    free.flatMap((place) => [
      [place, place + width],
      ...((place + 1) % width ? [[place, place + 1]] : []),
    ]);
  const links = (along ?? neighbours()).filter((link) =>
    link.every((end) => end < order.length && !held.has(end)),
  );
  for (let swaps = 8 * links.length; swaps > 0; swaps--) {
    const [a, b] = links[Math.floor(Math.random() * links.length)];
    if (Math.random() < 0.9) [order[a], order[b]] = [order[b], order[a]];
  }
  return order;
}

/** @type {(values: string[]) => (cell: string) => string} As the engine flips a grid of these values. */
const flipAmong = (values) => (cell) =>
  values.length === 2
    ? values[Number(cell === values[0])]
    : Number(cell)
      ? `-${cell.replace(/^\+/, "")}`.replace("--", "")
      : cell;

/** @type {(grid: Grid, puzzle?: SwapPuzzle) => Grid} Labels move with their lines. A wild cell gets one of the start's values. */
export function shuffled(grid, puzzle = { source: grid }) {
  const kind = forcedKind(targetsOf(puzzle)) ?? kindOf(puzzle);
  const wild = grid === puzzle.source ? undefined : puzzle.wild;
  const spare = wild === undefined ? [] : symbolsOf([puzzle.source]);
  const before = cellsOf(grid, wild).map((row) =>
    row.map((cell) => (cell === wild ? spare[Math.floor(Math.random() * spare.length)] : cell)),
  );
  const [height, width] = gridSize(grid);
  if (kind === "cells") {
    const [cells, order] = [before.flat(), cellOrder(grid, puzzle)];
    return withCells(
      grid,
      list(height, (r) => list(width, (c) => cells[order[r * width + c]])),
    );
  }

  const rows = lineOrder(height, kind !== "columns" && kind !== "flips");
  const columns =
    kind === "both" && height === width
      ? rows
      : lineOrder(width, kind !== "rows" && kind !== "flips");
  /** @type {(length: number, held: string) => boolean[]} */
  const flips = (length, held) =>
    list(length, () => allowsFlips(puzzle) && kind !== held && Math.random() < 0.5);
  const [rowFlips, columnFlips] = [flips(height, "columns"), flips(width, "rows")];
  const own = [...new Set(before.flat())];
  const flip = flipAmong(own.length > 1 ? own : symbolsOf([before, puzzle.source]));
  const cells = rows.map((r) =>
    columns.map((c) => (rowFlips[r] === columnFlips[c] ? before[r][c] : flip(before[r][c]))),
  );
  if (Array.isArray(grid)) return cells;
  const { row_labels, column_labels } = grid;
  return {
    cells,
    row_labels: row_labels && rows.map((r) => row_labels[r]),
    column_labels: column_labels && columns.map((c) => column_labels[c]),
  };
}

/** @type {(puzzle: SwapPuzzle) => SwapPuzzle} A new start for its target. Without a grid for that, what was painted becomes the target. */
export function reshuffled(puzzle) {
  const [first, ...others] = targetsOf(puzzle);
  const isOwn = typeof first === "object";
  const goal = isOwn ? first : puzzle.source;
  const aimed = isOwn
    ? puzzle
    : withTargets({ ...puzzle, ...asKind(forcedKind([first]) ?? kindOf(puzzle)) }, [
        goal,
        ...others,
      ]);
  const starts = list(8, () => shuffled(goal, aimed));
  const source =
    starts.find((start) => String(cellsOf(start)) !== String(cellsOf(goal))) ?? starts[0];
  // A graph's names belong to its places, and not to the tokens.
  return { ...aimed, source: puzzle.along ? withCells(puzzle.source, cellsOf(source)) : source };
}
