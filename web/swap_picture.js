// A grid on a canvas, with a tab for each line. The tabs stay in view when the grid is scrolled.
import { onAxis } from "./geometry.js";
import { cellLooks, drawArrow, drawTab, PAPER, setFont, shortened } from "./looks.js";
import { arranged } from "./swap_rules.js";

/** @typedef {import("./swap_rules.js").Order} Order */
/** @typedef {import("./swap_rules.js").Swap} Swap */
/** @typedef {{name: string, rowLabels: string[], columnLabels: string[]} & import("./swap_rules.js").Target} SceneTarget */
/** @typedef {{cells: number[][], targets: SceneTarget[], moves: Swap["swap"][], first: number, help: string, texts: string[], blank: number, rowLabels: string[], columnLabels: string[]}} SwapScene */

/** By screen axis: columns are counted along x. */
const LINE_KINDS = /** @type {const} */ (["columns", "rows"]);
const LARGEST_CELL = 84;
const RULE_COLOUR = "#a5a5ae";

/** @type {(scene: SwapScene, bare?: boolean) => (order: Order, move: Swap | null) => import("./game.js").Picture} A bare one has no tabs. */
export function gridPictures(scene, bare = false) {
  const looks = cellLooks(scene.texts, scene.blank);
  const texts = looks.map(({ text }) => shortened([text], 9)[0]);
  const labels = [scene.columnLabels, scene.rowLabels];
  const names = labels.map((list) => shortened(list, 12));
  const counts = [scene.cells[0].length, scene.cells.length];
  const longest = names.map((list) => Math.max(0, ...list.map((name) => [...name].length)));
  const turned = longest[0] > 2;
  const depths = longest.map((letters, axis) =>
    bare ? 0 : 32 + (axis === 0 && !turned ? Math.min(letters, 1) * 10 : 6.5 * letters),
  );
  const textLength = Math.max(1, ...texts.map((text) => [...text].length));

  return (order, move) => {
    const grid = arranged(scene, order);
    /** @type {(axis: number, k: number) => boolean} */
    const slides = (axis, k) =>
      !!move && move.swap !== LINE_KINDS[1 - axis] && (k === move.i || k === move.j);

    return (
      pen,
      { size, scroll, zoom, inks },
      { part = 0, marks = [], picked, hovered, live = false, pointing },
    ) => {
      const spare = bare ? 2 : 22;
      const fit = Math.min(
        LARGEST_CELL,
        ...counts.map((count, a) => (size[a] - depths[1 - a] - spare) / count),
      );
      const cell = Math.max(1, fit > 6 ? Math.floor(fit * zoom) : fit * zoom);
      const whole = counts.map((count, a) => count * cell + depths[1 - a] + spare);
      const origin = whole.map((length, a) =>
        Math.round(Math.max(0, size[a] - length) / 2 + depths[1 - a] + 1 - scroll[a]),
      );
      const inner = origin.map((start, a) => Math.max(start, depths[1 - a]));
      /** @type {(axis: number, k: number) => number} */
      const place = (axis, k) =>
        origin[axis] + cell * (move && slides(axis, k) ? k + (move.i + move.j - 2 * k) * part : k);
      const visible = counts.map((count, a) =>
        [...Array(count).keys()].filter((k) => place(a, k) > -cell && place(a, k) < size[a]),
      );
      /** @type {(axis: number, k: number) => boolean} */
      const isPicked = (axis, k) =>
        picked === `${axis}:${k}` || (scene.moves[0] === "both" && picked === `${1 - axis}:${k}`);
      /** @type {(axis: number, k: number) => number[]} */
      const band = (axis, k) =>
        axis === 0
          ? [place(0, k), origin[1], cell, cell * counts[1]]
          : [origin[0], place(1, k), cell * counts[0], cell];
      /** @type {(axis: number, k: number) => number[]} */
      const tab = (axis, k) =>
        axis === 0
          ? [origin[0] + cell * k, inner[1] - depths[0], cell, depths[0] - 3]
          : [inner[0] - depths[1], origin[1] + cell * k, depths[1] - 3, cell];
      /** @type {(box: number[], colour: string, width: number) => void} */
      const outline = ([x, y, w, h], colour, width) => {
        pen.strokeStyle = colour;
        pen.lineWidth = width;
        pen.strokeRect(x, y, w, h);
      };

      pen.save();
      pen.beginPath();
      pen.rect(inner[0] - 2, inner[1] - 2, size[0], size[1]);
      pen.clip();
      const hasText = cell >= (scene.texts.length > 2 ? 15 : 24);
      setFont(pen, Math.max(9, Math.min(0.46 * cell, (1.6 * cell) / textLength)));
      const sliding = visible.map((lines, axis) => lines.filter((k) => slides(axis, k)));
      const resting = visible.map((lines, axis) => lines.filter((k) => !slides(axis, k)));
      const gap = cell >= 8 ? 1 : 0;
      /** @type {(colour: string, box: number[]) => void} */
      const fill = (colour, [x, y, w, h]) => {
        pen.fillStyle = colour;
        pen.fillRect(x, y, w, h);
      };
      /** @type {(columns: number[], rows: number[], under?: string) => void} Cells of the colour that is already `under` them are not filled again. */
      const drawCells = (columns, rows, under) => {
        const lefts = columns.map((c) => place(0, c));
        let colour = "";
        for (const r of rows) {
          const y = place(1, r);
          columns.forEach((c, k) => {
            const look = looks[grid[r][c]];
            if (look.fill !== under) {
              if (colour !== look.fill) pen.fillStyle = colour = look.fill;
              pen.fillRect(lefts[k], y, cell - gap, cell - gap);
            }
            if (!hasText) return;
            pen.fillStyle = colour = look.ink;
            pen.fillText(texts[grid[r][c]], lefts[k] + cell / 2, y + cell / 2, cell - 3);
          });
        }
      };
      const [width, height] = counts.map((count) => cell * count);
      fill("#fff", [...origin, width, height]);
      for (const axis of [0, 1]) {
        const [start, side] = [origin[axis], origin[1 - axis] - 1];
        /** @type {(at: number, depth: number) => void} */
        const rule = (at, depth) =>
          fill(RULE_COLOUR, [
            ...onAxis(axis, at, side),
            ...onAxis(axis, depth, [height, width][axis] + 1),
          ]);
        for (let k = 0; k <= counts[axis]; k += gap || counts[axis]) rule(start + k * cell - 1, 1);
        for (const k of move && slides(axis, move.i) ? [move.i, move.j] : [])
          rule(start + k * cell, cell);
      }
      drawCells(resting[0], resting[1], "#fff");
      drawCells(sliding[0], resting[1]);
      drawCells(visible[0], sliding[1]);
      const weight = cell < 16 ? 2 : 3;
      for (const axis of [0, 1])
        for (const k of visible[axis]) {
          if (hovered === `${axis}:${k}`) fill("#8883", band(axis, k));
          if (slides(axis, k) || isPicked(axis, k)) outline(band(axis, k), inks.accent, weight);
        }
      for (const { kind, row, column } of marks) {
        const box =
          kind === "row"
            ? band(1, row)
            : kind === "column"
              ? band(0, column)
              : [place(0, column), place(1, row), cell, cell];
        outline(box, PAPER.edge, weight + 3);
        outline(box, PAPER.mark, weight + 1);
      }
      for (const axis of [0, 1]) {
        if (!move || !pointing || !slides(axis, move.i)) continue;
        const edge = origin[1 - axis] + cell * counts[1 - axis] + 4;
        const [from, to] = [move.i, move.j].map((k) => origin[axis] + cell * (k + 0.5));
        const points = [
          [from, edge],
          [(from + to) / 2, edge + 26],
          [to, edge],
        ].map((point) => (axis === 0 ? point : point.reverse()));
        drawArrow(pen, points[0], points[1], points[2], inks.accent);
        drawArrow(pen, points[2], points[1], points[0], inks.accent);
      }
      pen.restore();

      setFont(pen, Math.max(10, Math.min(13, 0.6 * cell)));
      for (const axis of bare ? [] : [0, 1])
        for (const k of visible[axis]) {
          const box = tab(axis, k);
          if (box[axis] + cell / 2 < inner[axis]) continue;
          const marked = marks.some(
            (mark) => mark.kind !== ["row", "column"][axis] && [mark.column, mark.row][axis] === k,
          );
          const chosen = slides(axis, k) || isPicked(axis, k) || marked;
          drawTab(pen, box, inks, { chosen, live, hovered: hovered === `${axis}:${k}` });
          if (cell < 14 && !chosen && (k + scene.first) % 5 !== 0) continue;
          if (cell < 14 && chosen) pen.fillStyle = inks.ink;
          const name = names[axis][order[LINE_KINDS[axis]][k]];
          const upright = axis === 0 && !turned;
          pen.save();
          pen.translate(box[0] + box[2] / 2, box[1] + box[3] / 2);
          if (axis === 0 && turned) pen.rotate(-Math.PI / 2);
          const length = depths[axis] - 3;
          if (name === undefined) pen.fillText(String(k + scene.first), 0, 0);
          else {
            pen.fillText(String(k + scene.first), upright ? 0 : 12 - length / 2, upright ? -9 : 0);
            pen.fillText(name, upright ? 0 : 10, upright ? 8 : 0, upright ? cell : length - 26);
          }
          pen.restore();
        }

      return {
        size: whole,
        pitch: cell,
        handles: () =>
          [1, 0].flatMap((axis) =>
            order[LINE_KINDS[axis]].map((line, k) => ({
              id: `${axis}:${k}`,
              name: `${["column", "row"][axis]} ${k + scene.first}${line in labels[axis] ? `, ${labels[axis][line]}` : ""}`,
              box: tab(axis, k),
            })),
          ),
        pick(x, y) {
          // Inside the grid, a cell stands for the kind of line that is already picked.
          const axis = x < inner[0] ? 1 : y < inner[1] ? 0 : Number(picked?.[0] ?? 1);
          const at = [x, y].map((value, a) => Math.floor((value - origin[a]) / cell));
          const inside = [x, y][axis] >= inner[axis] && at[0] < counts[0] && at[1] < counts[1];
          return inside ? `${axis}:${at[axis]}` : null;
        },
      };
    };
  };
}
