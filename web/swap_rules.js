// The rules for swaps. Nothing here solves anything.

/** @typedef {{swap: "rows" | "columns" | "both", i: number, j: number}} Swap */
/** @typedef {{rows: number[], columns: number[]}} Order The source line at each position. */
/** @typedef {{cells: number[][], goals: number[][][], moves: Swap["swap"][]}} SwapPuzzle Any of the goals wins. */

/** @type {(puzzle: SwapPuzzle) => Order} */
export const firstOrder = ({ cells }) => ({
  rows: [...cells.keys()],
  columns: [...cells[0].keys()],
});

/** @type {(puzzle: SwapPuzzle, order: Order, move: Swap) => Order | string} The next order, or why not. */
export function trySwap(puzzle, order, { swap, i, j }) {
  if (!puzzle.moves.includes(swap)) return "That kind of swap is not a move in this puzzle.";
  if (i === j) return "A swap needs two different lines.";
  const next = { rows: [...order.rows], columns: [...order.columns] };
  for (const lines of swap === "both" ? [next.rows, next.columns] : [next[swap]]) {
    if (Math.max(i, j) >= lines.length) return "There is no such line.";
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  return next;
}

/** @type {(puzzle: SwapPuzzle, order: Order) => boolean} */
export function isArranged({ cells, goals }, { rows, columns }) {
  const grid = rows.map((row) => columns.map((column) => cells[row][column]));
  return goals.some((goal) => JSON.stringify(goal) === JSON.stringify(grid));
}
