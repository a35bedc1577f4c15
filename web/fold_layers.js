// The paper as faces: the flat rectangles between folded lines. A face moves and lies as one.
import { bandsOf } from "./fold_rules.js";

/** @typedef {import("./fold_rules.js").Paper} Paper */
/** @typedef {number[][]} Face On each axis, its first line and its last. */

/** Layers are drawn at this many heights at most, however many there are. */
const MOST_HEIGHTS = 8;

/** @type {(paper: Paper, folded?: boolean[][]) => Face[]} From the bottom up, cut at the `folded` lines. */
export function facesOf(paper, folded = paper.folded) {
  const starts = (/** @type {number} */ axis, /** @type {number} */ line) =>
    line === 0 || folded[axis][line];
  return paper.pile
    .filter(([column, row]) => starts(0, column) && starts(1, row))
    .map((panel) =>
      panel.map((first, axis) => {
        const next = folded[axis].indexOf(true, first + 1);
        return [first, next < 0 ? folded[axis].length - 1 : next];
      }),
    );
}

/** @type {(paper: Paper) => (face: Face) => number[]} The plots of table, between all lines, that a face covers. */
export function plotsOf(paper) {
  const ranks = paper.lines.map((lines) => {
    const places = [...new Set(lines)].sort((a, b) => (a < b ? -1 : 1));
    return lines.map((at) => places.indexOf(at));
  });
  return (face) => {
    const [[left, right], [top, bottom]] = face.map((ends, axis) =>
      ends.map((line) => ranks[axis][line]).sort((a, b) => a - b),
    );
    const plots = [];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) plots.push(y * ranks[0].length + x);
    return plots;
  };
}

/** @type {(paper: Paper) => number[][]} By row and column, how many steps above the table a panel is drawn. */
export function heightsOf(paper) {
  const plots = plotsOf(paper);
  /** @type {number[]} */
  const tops = [];
  const heights = bandsOf(paper, 1).map(() => bandsOf(paper, 0).map(() => 0));
  let highest = 1;
  for (const face of facesOf(paper)) {
    const covered = plots(face);
    const level = Math.max(...covered.map((plot) => tops[plot] ?? 0));
    for (const plot of covered) tops[plot] = level + 1;
    for (let row = face[1][0]; row < face[1][1]; row++)
      heights[row].fill(level, face[0][0], face[0][1]);
    highest = Math.max(highest, level);
  }
  return heights.map((row) =>
    row.map((level) => Math.round(level * Math.min(1, MOST_HEIGHTS / highest))),
  );
}

/** @type {(faces: Face[], plots: (face: Face) => number[], height: (face: Face) => number) => {face: Face, exposed: boolean}[]} Of faces from the farthest to the nearest, those that show a side or an edge. */
export function showingFaces(faces, plots, height) {
  /** @type {number[]} */
  const nearer = [];
  return [...faces]
    .reverse()
    .flatMap((face) => {
      const [covered, own] = [plots(face), height(face)];
      const exposed = covered.some((plot) => nearer[plot] === undefined);
      const shows = covered.some((plot) => nearer[plot] !== own);
      for (const plot of covered) nearer[plot] = own;
      return shows ? [{ face, exposed }] : [];
    })
    .reverse();
}
