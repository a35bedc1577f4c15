// Paper in three dimensions, seen from above and a little in front. Panels are painted from the
// bottom of the pile up, so the layer order on screen is the true one at every angle.
import { bandsOf, exact, isValley, movingBands } from "./fold_rules.js";
import { shape } from "./shapes.js";

/** @typedef {import("./fold_rules.js").Paper} Paper */
/** @typedef {import("./fold_rules.js").Panel} Panel */

/** @type {(length: bigint) => number} */
export const units = (length) => Number(length) / 1e18;

/** @type {(paper: Paper, axis: number) => number[]} */
export const bounds = (paper, axis) => [
  Math.min(...paper.lines[axis].map(units)),
  Math.max(...paper.lines[axis].map(units)),
];

/** @type {(paper: Paper) => number} */
export const reachOf = (paper) =>
  Math.max(...[0, 1].map((axis) => bounds(paper, axis)[1] - bounds(paper, axis)[0]));

/** @type {(point: number[]) => number[]} */
export const project = ([x, y, z]) => [x + 0.3 * z, 0.9 * y - 0.55 * z];

/** @type {(a: number, b: number, part: number) => number} */
const blend = (a, b, part) => a + (b - a) * part;

/** @type {(paper: Paper) => Map<Panel, number>} How far each panel is drawn above the table. */
function heightsOf(paper) {
  const edges = paper.lines.map((lines) => [...new Set(lines)].sort((a, b) => (a < b ? -1 : 1)));
  const strips = [0, 1].map((axis) =>
    bandsOf(paper, axis).map((band) => {
      const ends = [band, band + 1].map((line) => edges[axis].indexOf(paper.lines[axis][line]));
      return [...edges[axis].keys()].slice(Math.min(...ends), Math.max(...ends));
    }),
  );
  /** @type {number[]} */
  const tops = [];
  const levels = paper.pile.map(([column, row]) => {
    const covered = strips[0][column].flatMap((x) =>
      strips[1][row].map((y) => y * edges[0].length + x),
    );
    const level = Math.max(...covered.map((cell) => tops[cell] ?? 0));
    for (const cell of covered) tops[cell] = level + 1;
    return level;
  });
  const rise = reachOf(paper) * Math.min(0.02, 0.14 / Math.max(1, ...levels));
  return new Map(paper.pile.map((panel, i) => [panel, levels[i] * rise]));
}

/** @type {(stage: Element, before: Paper, after: Paper, part: number) => void} */
function aim(stage, before, after, part) {
  // The view draws back while a flap stands up.
  const reach =
    blend(reachOf(before), reachOf(after), part ** 2) * (1 + 0.6 * Math.sin(Math.PI * part));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    bounds(before, axis).map((end, i) => blend(end, bounds(after, axis)[i], part ** 2)),
  );
  stage.setAttribute(
    "viewBox",
    `${left - 0.1 * reach} ${0.9 * top - 0.3 * reach} ${right - left + 0.22 * reach} ${0.9 * (bottom - top) + 0.44 * reach}`,
  );
}

/** @type {(points: number[][]) => string} */
const pathThrough = (points) => `M${points.map((point) => project(point).join(" ")).join("L")}`;

/** @type {(stage: Element, puzzle: import("./fold_rules.js").FoldPuzzle, before: Paper, after: Paper, move: import("./fold_rules.js").Fold | null, part: number) => void} */
export function drawPaper(stage, puzzle, before, after, move, part) {
  aim(stage, before, after, part);
  const moving = new Set(move ? movingBands(before, move) : []);
  const moves = (/** @type {Panel} */ panel) => move !== null && moving.has(panel[move.axis]);
  const heights = [heightsOf(before), heightsOf(after)];

  /** @type {(panel: Panel) => number[][]} From the corner nearest to the sheet's first, along its row. */
  const cornersOf = (panel) =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map((corner) => {
      const point = [0, 1].map((axis) => units(before.lines[axis][panel[axis] + corner[axis]]));
      point[2] = blend(heights[0].get(panel) ?? 0, heights[1].get(panel) ?? 0, part);
      if (!move || !moves(panel)) return point;
      const arm = point[move.axis] - units(exact(move.at));
      point[move.axis] += arm * (Math.cos(Math.PI * part) - 1);
      point[2] += Math.abs(arm) * Math.sin(Math.PI * part) * (move.up ? 1 : -1);
      return point;
    });
  const corners = new Map(before.pile.map((panel) => [String(panel), cornersOf(panel)]));

  /** @type {(panel: Panel) => boolean} */
  function showsFront(panel) {
    const [a, b, c] = (corners.get(String(panel)) ?? []).map(project);
    return (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]);
  }

  const flap = before.pile.filter(moves);
  const wasFront =
    flap.length > 0 &&
    [0, 1].filter(
      (axis) => before.lines[axis][flap[0][axis]] < before.lines[axis][flap[0][axis] + 1],
    ).length !== 1;
  if (flap.length > 0 && showsFront(flap[0]) !== wasFront) flap.reverse();
  const still = before.pile.filter((panel) => !moves(panel));
  for (const panel of move?.up ? [...still, ...flap] : [...flap, ...still]) {
    const own = corners.get(String(panel)) ?? [];
    const front = showsFront(panel);
    // Each side: its axis, whether it is the far one, its corners, and the neighbour's corners.
    const sides = [
      [0, 0, 0, 3, 1, 2],
      [0, 1, 1, 2, 0, 3],
      [1, 0, 0, 1, 3, 2],
      [1, 1, 3, 2, 0, 1],
    ];
    const outlines = { edge: "", valley: "", mountain: "" };

    for (const [axis, far, from, to, nextFrom, nextTo] of sides) {
      const line = panel[axis] + far;
      const next = corners.get(
        String(panel.map((band, a) => (a === axis ? band + 2 * far - 1 : band))),
      );
      const kind =
        !next || before.folded[axis][line]
          ? "edge"
          : isValley(puzzle, axis, line, panel[1 - axis]) === front
            ? "valley"
            : "mountain";
      outlines[kind] += pathThrough([own[from], own[to]]);
      // The paper that joins this panel to a lower one.
      if (next && next[nextFrom][2] < own[from][2]) {
        shape(stage, "path", {
          class: front ? "front" : "back",
          d: `${pathThrough([own[from], own[to], next[nextTo], next[nextFrom]])}Z`,
        });
      }
    }
    shape(stage, "path", {
      class: front ? "front" : "back",
      d: `${pathThrough(own)}Z`,
      "data-panel": `${panel[1]},${panel[0]}`,
    });
    for (const [kind, d] of Object.entries(outlines))
      if (d) shape(stage, "path", { class: kind, d });
  }
}
