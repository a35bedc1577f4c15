// A puzzle on a graph, as its editor sees it. Its places are the cells of one row.
import { cellsOf, gridSize, list } from "./puzzles.js";

/** @import { Grid, SwapPuzzle } from "../module/api.js" */

/**
 * @typedef {object} Graph
 * @property {{start: string, target: string, name?: string, spot?: number[]}[]} places A spot is in the tokens' diameters.
 * @property {number[][]} links
 */

export const MOST_PLACES = 150;

/** @type {(puzzle: SwapPuzzle) => string} */
export const wallOf = ({ fixed }) => fixed ?? "⬛";

/** @type {(puzzle: SwapPuzzle) => boolean} */
export const isGraph = ({ source, target, along, wild }) =>
  Boolean(along) &&
  typeof target === "object" &&
  wild === undefined &&
  gridSize(source)[0] === 1 &&
  String(gridSize(source)) === String(gridSize(target));

/** @type {(puzzle: SwapPuzzle) => number[][] | undefined} Where its places were drawn, if that is known for each. */
export function spotsOf({ source, along, spots }) {
  const [rows, columns] = gridSize(source);
  /** @type {(spot: unknown) => boolean} */
  const isSpot = (spot) =>
    Array.isArray(spot) &&
    spot.length === 2 &&
    spot.every((at) => typeof at === "number" && at >= 0 && at < 1000);
  return along && Array.isArray(spots) && spots.length === rows * columns && spots.every(isSpot)
    ? spots
    : undefined;
}

/** @type {(puzzle: SwapPuzzle, spots?: number[][]) => Graph} */
export function graphOf({ source, target, along = [] }, spots) {
  const [[starts], [targets]] = [source, /** @type {Grid} */ (target)].map((grid) => cellsOf(grid));
  const names = Array.isArray(source) ? undefined : source.column_labels;
  return {
    places: starts.map((start, i) => ({
      start,
      target: targets[i],
      name: names?.[i],
      spot: spots?.[i],
    })),
    links: along,
  };
}

/** @type {(graph: Graph, wall?: string) => SwapPuzzle} */
export function puzzleOn({ places, links }, wall = "⬛") {
  const cells = [places.map(({ start }) => start)];
  const column_labels = places.map(({ name }, i) => name ?? String(i + 1));
  return {
    source: places.some(({ name }) => name) ? { cells, column_labels } : cells,
    target: [places.map(({ target }) => target)],
    along: links,
    fixed: cells[0].includes(wall) ? wall : undefined,
    spots: places.every(({ spot }) => spot) ? places.map(({ spot }) => spot ?? []) : undefined,
  };
}

/** @type {(index: number) => string} A to Z, then A2 and so on. */
const tokenName = (index) =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);

/** @type {(graph: Graph) => {start: string, target: string}} A token that is not in use, and lies right. */
export function freshToken({ places }) {
  const used = new Set(places.flatMap(({ start, target }) => [start, target]));
  const token = list(used.size + 1, tokenName).find((name) => !used.has(name)) ?? "";
  return { start: token, target: token };
}

/** @type {(graph: Graph, place: number, change: Partial<Graph["places"][0]>) => Graph} */
export const withPlace = (graph, place, change) => ({
  ...graph,
  places: graph.places.map((old, i) => (i === place ? { ...old, ...change } : old)),
});

/** @type {(graph: Graph, place: number) => Graph} The target is changed so that this place's token stays on it, and can be taken away. */
export function settled(graph, place) {
  const { start, target } = graph.places[place];
  const other = graph.places.findIndex((each) => each.target === start && each.start !== start);
  return withPlace(start === target ? graph : withPlace(graph, other, { target }), place, {
    target: start,
  });
}

/** @type {(graph: Graph, place: number) => Graph} */
export const withoutPlace = (graph, place) => ({
  places: settled(graph, place).places.filter((_, i) => i !== place),
  links: graph.links
    .filter((link) => !link.includes(place))
    .map((link) => link.map((end) => end - Number(end > place))),
});

/** @type {(graph: Graph, a: number, b: number) => Graph} Links them, or parts them if they are linked. */
export function withLinkToggled({ places, links }, a, b) {
  const others = links.filter((link) => !(link.includes(a) && link.includes(b)));
  return { places, links: others.length < links.length ? others : [...links, [a, b]] };
}

/** @type {(matrix: Grid) => Graph} From the adjacency matrix that the engine reads any graph as. Each token lies right. */
export function graphFromMatrix(matrix) {
  const [rows, columns] = gridSize(matrix);
  if (rows !== columns)
    throw new Error(
      "This is not a graph. Give a line for each link, with the two places that it joins.",
    );
  const cells = cellsOf(matrix);
  const names = Array.isArray(matrix) ? undefined : matrix.row_labels;
  /** @type {(a: number, b: number) => boolean} */
  const hasArc = (a, b) => cells[a][b] !== "0" && cells[a][b] !== "";
  return {
    places: list(rows, (i) => ({ start: tokenName(i), target: tokenName(i), name: names?.[i] })),
    links: cells.flatMap((_, b) =>
      list(b, (a) => [a, b]).filter(([a]) => hasArc(a, b) || hasArc(b, a)),
    ),
  };
}
