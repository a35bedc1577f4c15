// Where a grid and its handles lie in the port. The handles stay in view when it is scrolled.
import { between, onAxis } from "./geometry.js";
import { isHandle, LINE_KINDS, lineCounts, partsOf } from "./swap_handles.js";

const LARGEST_CELL = 84;
const FLIP_DEPTH = 34;
const ARROW_ROOM = 22;

/** @typedef {ReturnType<typeof gridFrame>} GridFrame */

/**
 * Every pair is by screen axis.
 * @param {import("./swap_picture.js").SwapScene} scene
 * @param {number[] | null} tabDepths Of the columns' tabs and the rows'. Without, it is only cells.
 * @param {import("./stage.js").Port} port
 */
export function gridFrame(scene, tabDepths, { size, scroll, zoom }) {
  const counts = lineCounts(scene);
  const before = tabDepths ? [tabDepths[1], tabDepths[0]] : [0, 0];
  const after = [1, 0].map((axis) =>
    tabDepths && scene.flips.includes(LINE_KINDS[axis]) ? FLIP_DEPTH : 0,
  );
  const margins = before.map((depth, a) => depth + after[a] + (tabDepths ? ARROW_ROOM : 2));
  const fit = Math.min(LARGEST_CELL, ...counts.map((count, a) => (size[a] - margins[a]) / count));
  const cell = Math.max(1, fit > 6 ? Math.floor(fit * zoom) : fit * zoom);
  const spans = counts.map((count) => count * cell);
  const whole = spans.map((span, a) => span + margins[a]);
  const origin = whole.map((length, a) =>
    Math.round(Math.max(0, size[a] - length) / 2 + before[a] + 1 - scroll[a]),
  );
  /** The cells show between these. */
  const inner = origin.map((start, a) => Math.max(start, before[a]));
  const outer = origin.map((start, a) => Math.min(start + spans[a], size[a] - after[a]));
  /** @type {(axis: number, k: number) => number} */
  const at = (axis, k) => origin[axis] + cell * k;

  /** @type {(point: number[], picked?: string | null) => string | null} */
  function handleAt(point, picked) {
    const places = point.map((value, a) => Math.floor((value - origin[a]) / cell));
    const [inColumns, inRows] = point.map((value, a) => value >= inner[a] && value < outer[a]);
    /** @type {(kind: string, axis: number) => string} */
    const idOf = (kind, axis) => `${kind}:${axis}:${places[axis]}`;
    const axis = Number(inRows);
    let wanted = /** @type {string[]} */ ([]);
    // Inside the grid, a cell stands for the kind of line that is already picked.
    if (inColumns && inRows)
      wanted = [
        `cell:${places[0]}:${places[1]}`,
        ...[picked ? partsOf(picked)[1] : 1, 0].map((a) => idOf("line", a)),
      ];
    else if (inColumns || inRows)
      wanted = (point[1 - axis] < inner[1 - axis] ? ["line", "flip"] : ["flip"]).map((kind) =>
        idOf(kind, axis),
      );
    return wanted.find((id) => isHandle(scene, id)) ?? null;
  }

  return {
    counts,
    cell,
    spans,
    whole,
    origin,
    inner,
    outer,
    after,
    at,
    visible: counts.map((count, a) =>
      between([0, count]).filter((k) => at(a, k) > -cell && at(a, k) < size[a]),
    ),

    /** @type {(axis: number, k: number) => number[]} */
    band: (axis, k) => [
      ...onAxis(axis, at(axis, k), origin[1 - axis]),
      ...onAxis(axis, cell, spans[1 - axis]),
    ],

    /** @type {(id: string) => number[]} */
    boxOf(id) {
      const [kind, a, b] = partsOf(id);
      if (kind === "cell") return [at(0, a), at(1, b), cell, cell];
      const [side, depth] =
        kind === "flip"
          ? [outer[1 - a] + 3, after[1 - a]]
          : [inner[1 - a] - before[1 - a], before[1 - a]];
      return [...onAxis(a, at(a, b), side), ...onAxis(a, cell, depth - 3)];
    },

    handleAt,

    /** @type {(from: number[], to: number[]) => (string | null)[]} Inside the grid, the way of a drag tells a row from a column. */
    dragBetween(from, to) {
      const way = Number(Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]));
      const held = handleAt(from, `line:${way}:0`);
      if (!held || held.startsWith("flip")) return [null, null];
      const [kind, axis] = partsOf(held);
      return [held, handleAt(kind === "cell" ? to : onAxis(axis, to[axis], from[1 - axis]), held)];
    },
  };
}
