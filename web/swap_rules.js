// The rules for swaps and flips. Nothing here solves anything.

/** @typedef {"rows" | "columns"} Lines */
/** @typedef {{swap: Lines | "both", i: number, j: number}} LineSwap */
/** @typedef {{swap: "cells", a: number[], b: number[]}} CellSwap Each cell is a row and a column. */
/** @typedef {{flip: Lines, i: number}} Flip */
/** @typedef {LineSwap | CellSwap | Flip} Swap */

/**
 * All that some moves have done.
 * @typedef {object} Order
 * @property {number[]} rows The source line at each position.
 * @property {number[]} columns
 * @property {Record<Lines, boolean[]>} flipped For each line of the source.
 * @property {number[][]} cells The source's, after any swaps of cells.
 */

/**
 * @typedef {object} Target
 * @property {number[][][]} grids Any of them wins.
 * @property {number[]} opposites What a flip makes of each symbol. That depends on the target.
 * @property {number[][][]} [labelNumbers] By axis, the source's and then the target's.
 */

/**
 * @typedef {object} SwapPuzzle
 * @property {number[][]} cells
 * @property {Target[]} targets Any of them wins.
 * @property {(LineSwap | CellSwap)["swap"][]} moves
 * @property {Lines[]} flips
 * @property {boolean} adjacent
 * @property {number[][]} [links] If given, the only places that are neighbours, numbered row after row.
 * @property {number[]} [fixed] The places whose cells never move.
 */

/** In a target's grid, this matches any cell. */
export const WILD = -1;

/** @type {(puzzle: {cells: number[][]}) => Order} */
export const firstOrder = ({ cells }) => ({
  rows: [...cells.keys()],
  columns: [...cells[0].keys()],
  flipped: { rows: cells.map(() => false), columns: cells[0].map(() => false) },
  cells,
});

/** @type {(puzzle: SwapPuzzle, a: number[], b: number[]) => boolean} Of two lines or two cells, each given by its coordinates. */
export function canExchange({ adjacent, cells, links, fixed }, a, b) {
  const places = [a, b].map(([row, column]) => row * cells[0].length + column);
  if (places.some((place) => fixed?.includes(place))) return false;
  if (links) return links.some((link) => link.every((place) => places.includes(place)));
  const distance = a.reduce((sum, at, axis) => sum + Math.abs(at - b[axis]), 0);
  return adjacent ? distance === 1 : distance > 0;
}

/** @type {(order: Order, move: Flip) => Order | null} */
function withFlip(order, { flip, i }) {
  if (!(i in order[flip])) return null;
  const lines = order.flipped[flip].map((was, line) => was !== (line === order[flip][i]));
  return { ...order, flipped: { ...order.flipped, [flip]: lines } };
}

/** @type {(order: Order, move: CellSwap) => Order | null} */
function withCellsSwapped(order, { a, b }) {
  const [one, other] = [a, b].map(([row, column]) => order.cells[row]?.[column]);
  if (one === undefined || other === undefined) return null;
  const cells = order.cells.map((row, r) => (r === a[0] || r === b[0] ? [...row] : row));
  [cells[a[0]][a[1]], cells[b[0]][b[1]]] = [other, one];
  return { ...order, cells };
}

/** @type {(order: Order, move: LineSwap) => Order | null} */
function withLinesSwapped(order, { swap, i, j }) {
  const next = { ...order, rows: [...order.rows], columns: [...order.columns] };
  for (const lines of swap === "both" ? [next.rows, next.columns] : [next[swap]]) {
    if (!(i in lines && j in lines)) return null;
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  return next;
}

/** @type {(puzzle: SwapPuzzle, order: Order, move: Swap) => Order | import("./game.js").Refusal} The next order, or why not. */
export function trySwap(puzzle, order, move) {
  const outside = { refused: "That lies outside the grid." };
  if (!("flip" in move ? puzzle.flips.includes(move.flip) : puzzle.moves.includes(move.swap)))
    return { refused: "That kind of move is not allowed in this puzzle." };
  if ("flip" in move) return withFlip(order, move) ?? outside;
  const [a, b] = move.swap === "cells" ? [move.a, move.b] : [[move.i], [move.j]];
  if ([a, b].some(([row, column]) => puzzle.fixed?.includes(row * order.columns.length + column)))
    return { refused: "That cell never moves." };
  if (!canExchange(puzzle, a, b))
    return {
      refused: `A swap needs two ${puzzle.adjacent || puzzle.links ? "neighbours" : "different places"}.`,
    };
  return (
    (move.swap === "cells" ? withCellsSwapped(order, move) : withLinesSwapped(order, move)) ??
    outside
  );
}

/** @type {(order: Order, opposites: number[]) => number[][]} */
export const arranged = ({ cells, rows, columns, flipped }, opposites) =>
  rows.map((row) =>
    columns.map((column) =>
      flipped.rows[row] === flipped.columns[column]
        ? cells[row][column]
        : opposites[cells[row][column]],
    ),
  );

/** @type {(puzzle: SwapPuzzle, order: Order) => boolean} */
export const isArranged = (puzzle, order) =>
  puzzle.targets.some(({ grids, opposites, labelNumbers = [] }) => {
    const grid = arranged(order, opposites);
    return (
      grids.some((goal) =>
        goal.every((row, r) => row.every((wanted, c) => wanted === WILD || wanted === grid[r][c])),
      ) &&
      labelNumbers.every(([own, wanted], axis) =>
        wanted.every(
          (label, place) => own[(axis === 0 ? order.rows : order.columns)[place]] === label,
        ),
      )
    );
  });
