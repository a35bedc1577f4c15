// The rules for swaps. Nothing here solves anything.

/** @typedef {{swap: "rows" | "columns" | "both", i: number, j: number}} Swap */
/** @typedef {{rows: number[], columns: number[]}} Order The source line at each position. */
/** @typedef {{cells: number[][], target: number[][] | null, symmetric: boolean}} SwapPuzzle A null target is a chessboard. */

/** @type {(puzzle: SwapPuzzle) => Order} */
export const firstOrder = ({ cells }) => ({
  rows: [...cells.keys()],
  columns: [...cells[0].keys()],
});

/** @type {(puzzle: SwapPuzzle, order: Order, move: Swap) => Order | string} The next order, or why not. */
export function trySwap(puzzle, order, { swap, i, j }) {
  if ((swap === "both") !== puzzle.symmetric)
    return "That kind of swap is not a move in this puzzle.";
  if (i === j) return "A swap needs two different lines.";
  const next = { rows: [...order.rows], columns: [...order.columns] };
  for (const lines of swap === "both" ? [next.rows, next.columns] : [next[swap]]) {
    if (Math.max(i, j) >= lines.length) return "There is no such line.";
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  return next;
}

/** @type {(puzzle: SwapPuzzle, order: Order) => boolean} */
export function isArranged({ cells, target }, { rows, columns }) {
  const grid = rows.map((row) => columns.map((column) => cells[row][column]));
  if (target) return JSON.stringify(grid) === JSON.stringify(target);
  const colours = [grid[0][0], grid[0][1] ?? grid[1]?.[0]];
  return (
    colours[0] !== colours[1] &&
    grid.every((row, r) => row.every((cell, c) => cell === colours[(r + c) % 2]))
  );
}
