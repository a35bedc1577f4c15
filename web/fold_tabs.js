// The tabs along two edges of the paper, one for each place that can be folded.
import { decimal } from "./fold_rules.js";
import { onAxis } from "./geometry.js";
import { drawTab, setFont } from "./looks.js";

/** @typedef {import("./game.js").Handle & {text: string, axis: number, line: number}} Tab */

export const RULER = 36;

/** @type {(scene: import("./fold_picture.js").FoldScene, axis: number, at: bigint) => string} Equal panels count lines; others measure. */
export const placeName = (scene, axis, at) => {
  const line = scene.lines[axis].indexOf(decimal(at));
  return line >= 0 ? String(line) : `${scene.sized[axis] ? `${"xy"[axis]}=` : ""}${decimal(at)}`;
};

/** @type {(axis: number, lines: number[], centre: (line: number) => number, nameOf: (line: number) => string, edge: number) => Tab[]} Each ends halfway to its neighbours, so that none covers another. */
export const rulerOf = (axis, lines, centre, nameOf, edge) =>
  lines.map((line, k) => {
    const half = (/** @type {number | undefined} */ other) =>
      other === undefined ? 22 : Math.min(22, Math.abs(centre(other) - centre(line)) / 2);
    const name = nameOf(line);
    const reach = Math.min(half(lines[k - 1]), half(lines[k + 1]));
    return {
      id: `${axis}:${line}`,
      axis,
      line,
      name: `${["vertical", "horizontal"][axis]} crease at ${name.includes("=") ? "" : "line "}${name}`,
      box: [
        ...onAxis(axis, centre(line) - reach, Math.max(0, edge - RULER)),
        ...onAxis(axis, 2 * reach, RULER - 5),
      ],
      text: reach >= 9 || line % 5 === 0 ? name : "",
    };
  });

/** @type {(pen: import("./looks.js").Pen, tabs: Tab[], inks: import("./stage.js").Inks, fontSize: number, stateOf: (tab: Tab) => Parameters<drawTab>[3]) => Tab[]} Returns those drawn: scrolled tabs give way where the two rulers meet. */
export function drawRulers(pen, tabs, inks, fontSize, stateOf) {
  setFont(pen, fontSize);
  const clear = tabs.filter(({ box }) => Math.max(box[0], box[1]) >= RULER - 5);
  for (const tab of clear) {
    const [{ box, text }, state] = [tab, stateOf(tab)];
    drawTab(pen, box, inks, state);
    if (state.chosen && Math.min(box[2], box[3]) < 13) pen.fillStyle = inks.ink;
    pen.fillText(text, box[0] + box[2] / 2, box[1] + box[3] / 2, Math.max(14, box[2] - 3));
  }
  return clear;
}
