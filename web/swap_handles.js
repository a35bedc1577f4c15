// What can be picked on a grid, what it is called, and the move that picks make. An id is
// "line:AXIS:PLACE", "flip:AXIS:PLACE" or "cell:COLUMN:ROW".
import { between } from "./geometry.js";
import { isBlank, isGap } from "./looks.js";
import { canExchange } from "./swap_rules.js";

/** @typedef {import("./swap_picture.js").SwapScene} SwapScene */

/** By screen axis: columns are counted along x. */
export const LINE_KINDS = /** @type {const} */ (["columns", "rows"]);
const LINE_NOUNS = ["column", "row"];
/** Only cells this near the focus get a button, since thousands would slow every frame. */
const BUTTON_REACH = 10;

/** @type {(id: string) => [string, number, number]} */
export function partsOf(id) {
  const [kind, a, b] = id.split(":");
  return [kind, Number(a), Number(b)];
}

/** @type {(scene: SwapScene) => number[]} By screen axis. */
export const lineCounts = ({ cells }) => [cells[0].length, cells.length];

/** @type {(scene: SwapScene, place: number) => string} Places are numbered row after row. */
export const cellId = ({ cells: [{ length }] }, place) =>
  `cell:${place % length}:${Math.floor(place / length)}`;

/** @type {(scene: SwapScene, id: string) => number} */
export const placeOfId = ({ cells }, id) => partsOf(id)[2] * cells[0].length + partsOf(id)[1];

/** @type {(scene: SwapScene, place: number) => boolean} A gap in a letter grid, which no plan has a use for moving. */
export function isHole({ cells, texts, targets, moves, adjacent, links, fixed }, place) {
  const [row, column] = [Math.floor(place / cells[0].length), place % cells[0].length];
  const symbol = cells[row][column];
  if (!moves.includes("cells") || texts.length <= 2 || !isGap(texts[symbol] ?? "?")) return false;
  return adjacent || links
    ? Boolean(fixed?.includes(place))
    : targets.every(({ grids }) => grids.every((grid) => grid[row][column] === symbol));
}

/** @type {(scene: SwapScene, id: string) => boolean} */
export function isHandle(scene, id) {
  const [[kind, a, b], counts] = [partsOf(id), lineCounts(scene)];
  if (kind === "cell")
    return (
      scene.moves.includes("cells") &&
      a >= 0 &&
      b >= 0 &&
      a < counts[0] &&
      b < counts[1] &&
      !scene.fixed?.includes(placeOfId(scene, id)) &&
      !isHole(scene, placeOfId(scene, id))
    );
  const allowed =
    kind === "flip"
      ? scene.flips.includes(LINE_KINDS[a])
      : scene.moves.includes(LINE_KINDS[a]) || scene.moves.includes("both");
  return allowed && b >= 0 && b < counts[a];
}

/** @type {(scene: SwapScene, focus?: string) => string[]} */
export function handleIds(scene, focus) {
  const counts = lineCounts(scene);
  if (scene.moves.includes("cells")) {
    const [, ...centre] = partsOf(focus || "cell:0:0");
    const [columns, rows] = centre.map((at, axis) =>
      between([Math.max(0, at - BUTTON_REACH), Math.min(counts[axis], at + BUTTON_REACH + 1)]),
    );
    return rows
      .flatMap((row) => columns.map((column) => `cell:${column}:${row}`))
      .filter((id) => isHandle(scene, id));
  }
  return ["line", "flip"]
    .flatMap((kind) =>
      [1, 0].flatMap((axis) => between([0, counts[axis]]).map((k) => `${kind}:${axis}:${k}`)),
    )
    .filter((id) => isHandle(scene, id));
}

/** @type {(scene: SwapScene, id: string, axis: number, step: number) => string | undefined} Where an arrow key leads. */
export function handleBeside(scene, id, axis, step) {
  const [kind, a, b] = partsOf(id);
  const wanted =
    kind === "cell"
      ? // Past any holes and walls.
        between([1, lineCounts(scene)[axis]]).map((far) =>
          axis === 0 ? `cell:${a + far * step}:${b}` : `cell:${a}:${b + far * step}`,
        )
      : a === axis
        ? [`${kind}:${a}:${b + step}`]
        : // Across the grid to the line's other handle, or else round the corner.
          [`${step > 0 ? "flip" : "line"}:${a}:${b}`, `${kind}:${axis}:0`];
  return wanted.find((other) => other !== id && isHandle(scene, other));
}

/** @type {(scene: SwapScene, cell: number[]) => string} */
const cellName = ({ first }, [row, column]) => `(${row + first}, ${column + first})`;

/** @type {(scene: SwapScene) => boolean} Whether the labels name each place, as on a plate. */
const hasNamedPlaces = ({ cells, rowLabels, columnLabels }) =>
  rowLabels.length + columnLabels.length > 0 &&
  (rowLabels.length > 0 || cells.length === 1) &&
  (columnLabels.length > 0 || cells[0].length === 1);

/** @type {(scene: SwapScene, cell: number[]) => string} */
const placeWords = (scene, [row, column]) =>
  scene.places && (scene.spots || hasNamedPlaces(scene))
    ? `(${scene.places[row * scene.cells[0].length + column]})`
    : cellName(scene, [row, column]);

/** @type {(scene: SwapScene, order: import("./swap_rules.js").Order, move: import("./swap_rules.js").CellSwap) => string} As the command words it. */
export function cellSwapWords(scene, { cells }, { a, b }) {
  if (new Set(cells.flat()).size <= 2 && !hasNamedPlaces(scene))
    return `Swap cells ${placeWords(scene, a)} and ${placeWords(scene, b)}`;
  const [one, other] = [a, b].map(
    ([row, column]) =>
      `${scene.texts[cells[row][column]]} (${scene.places?.[row * cells[0].length + column]})`,
  );
  return `Swap ${one} with ${other}`;
}

/** @type {(scene: SwapScene, order: import("./swap_rules.js").Order, id: string) => string} */
export function handleName(scene, order, id) {
  const [kind, a, b] = partsOf(id);
  if (kind === "cell")
    return `cell ${placeWords(scene, [b, a])}: ${isBlank(scene.texts[order.cells[b][a]]) ? "empty" : scene.texts[order.cells[b][a]]}`;
  const label = [scene.columnLabels, scene.rowLabels][a][order[LINE_KINDS[a]][b]];
  return `${kind === "flip" ? "flip " : ""}${LINE_NOUNS[a]} ${b + scene.first}${label === undefined ? "" : `, ${label}`}`;
}

/** @type {(scene: SwapScene, picked: string, id: string) => import("./swap_rules.js").Swap | null} */
export function swapBetween(scene, picked, id) {
  const [[kind, a, b], [otherKind, c, d]] = [partsOf(picked), partsOf(id)];
  if (kind !== otherKind) return null;
  if (kind === "cell")
    return canExchange(scene, [b, a], [d, c]) ? { swap: "cells", a: [b, a], b: [d, c] } : null;
  const together = scene.moves.includes("both");
  return (together || a === c) && canExchange(scene, [b], [d])
    ? { swap: together ? "both" : LINE_KINDS[a], i: b, j: d }
    : null;
}

/** @type {(scene: SwapScene, picked: string | null, id: string) => {picked: string | null, prompt?: string, moves: import("./swap_rules.js").Swap[]}} A pick that cannot be the last one's partner takes its place. */
export function chooseHandle(scene, picked, id) {
  const [kind, a, b] = partsOf(id);
  if (kind === "flip") return { picked: null, moves: [{ flip: LINE_KINDS[a], i: b }] };
  const together = scene.moves.includes("both");
  const move = picked && swapBetween(scene, picked, id);
  if (move) return { picked: null, moves: [move] };
  if (picked === id || (together && picked === `line:${1 - a}:${b}`))
    return { picked: null, moves: [] };
  const noun = kind === "cell" ? "cell" : together ? "line" : LINE_NOUNS[a];
  const name = kind === "cell" ? placeWords(scene, [b, a]) : b + scene.first;
  return {
    picked: id,
    prompt: `Swap ${noun} ${name} with which ${scene.adjacent || scene.links ? "neighbour" : noun}?`,
    moves: [],
  };
}
