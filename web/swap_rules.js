// The rules for swaps. Nothing here solves anything.

/** @typedef {{swap: "rows" | "columns" | "both", i: number, j: number}} Swap */
/** @typedef {{rows: number[], columns: number[]}} Order The source line at each position. */
/** @typedef {{grids: number[][][], labelNumbers?: number[][][]}} Target Label numbers: by axis, the source's and then the target's. */
/** @typedef {{cells: number[][], targets: Target[], moves: Swap["swap"][]}} SwapPuzzle Any grid of any target wins. */

/** @type {(puzzle: SwapPuzzle) => Order} */
export const firstOrder = ({ cells }) => ({
  rows: [...cells.keys()],
  columns: [...cells[0].keys()],
});

/** @type {(puzzle: SwapPuzzle, order: Order, move: Swap) => Order | import("./game.js").Refusal} The next order, or why not. */
export function trySwap(puzzle, order, { swap, i, j }) {
  if (!puzzle.moves.includes(swap))
    return { refused: "That kind of swap is not a move in this puzzle." };
  if (i === j) return { refused: "A swap needs two different lines." };
  const next = { rows: [...order.rows], columns: [...order.columns] };
  for (const lines of swap === "both" ? [next.rows, next.columns] : [next[swap]]) {
    if (!(i in lines && j in lines)) return { refused: "There is no such line." };
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  return next;
}

/** @type {(puzzle: SwapPuzzle, order: Order) => number[][]} */
export const arranged = ({ cells }, { rows, columns }) =>
  rows.map((row) => columns.map((column) => cells[row][column]));

/** @type {(puzzle: SwapPuzzle, order: Order) => boolean} */
export function isArranged(puzzle, order) {
  const grid = JSON.stringify(arranged(puzzle, order));
  return puzzle.targets.some(
    ({ grids, labelNumbers = [] }) =>
      grids.some((goal) => JSON.stringify(goal) === grid) &&
      labelNumbers.every(([own, wanted], axis) =>
        wanted.every(
          (label, place) => own[(axis === 0 ? order.rows : order.columns)[place]] === label,
        ),
      ),
  );
}
