import { handle, label, shape } from "./shapes.js";
import { firstOrder, isArranged, trySwap } from "./swap_rules.js";

/** @typedef {import("./swap_rules.js").SwapPuzzle & {help: string, texts: string[], blank: number, rowLabels: string[], columnLabels: string[]}} SwapData */

/** @type {(data: SwapData) => import("./shapes.js").Game<import("./swap_rules.js").Order, import("./swap_rules.js").Swap>} */
export function swapGame(data) {
  const [height, width] = [data.cells.length, data.cells[0].length];
  const together = data.moves.includes("both");
  const margin = data.rowLabels.length > 0 ? 2 : 1.1;

  /** @type {(parent: Element, symbol: number, x: number, y: number) => void} */
  function drawCell(parent, symbol, x, y) {
    const shade = ((symbol + data.texts.length - data.blank) % data.texts.length) % 6;
    shape(parent, "rect", { class: `cell shade${Math.max(shade, 0)}`, x, y, width: 1, height: 1 });
    if (Math.max(height, width) <= 24 || data.texts.length > 2)
      label(parent, data.texts[symbol] ?? "?", x + 0.5, y + 0.5, 0.9);
  }

  /** @type {(stage: Element, kind: string, row: number, column: number) => void} */
  function outline(stage, kind, row, column) {
    const [x, y] = [kind === "row" ? 0 : column, kind === "column" ? 0 : row];
    shape(stage, "rect", {
      class: "marked",
      x,
      y,
      width: kind === "row" ? width : 1,
      height: kind === "column" ? height : 1,
    });
  }

  /** @type {(stage: Element, order: import("./swap_rules.js").Order, side: "rows" | "columns", index: number, at: number) => void} */
  function drawName(stage, order, side, index, at) {
    if (side === "rows")
      label(
        stage,
        data.rowLabels[order.rows[index]] ?? String(index),
        -margin / 2,
        at + 0.5,
        margin - 0.3,
      );
    else
      label(stage, data.columnLabels[order.columns[index]] ?? String(index), at + 0.5, -0.55, 0.8);
  }

  return {
    start: firstOrder(data),
    help: data.help,
    attempt: (order, move) => trySwap(data, order, move),
    isSolved: (order) => isArranged(data, order),

    draw(stage, order, move, part, marks) {
      stage.setAttribute(
        "viewBox",
        `${-margin - 0.1} -1.2 ${width + margin + 0.3} ${height + 1.4}`,
      );
      const slides = (/** @type {string} */ side, /** @type {number} */ k) =>
        move !== null && [side, "both"].includes(move.swap) && (k === move.i || k === move.j);
      const place = (/** @type {string} */ side, /** @type {number} */ k) =>
        move && slides(side, k) ? k + (move.i + move.j - 2 * k) * part : k;
      const [still, sliding] = [shape(stage, "g"), shape(stage, "g")];
      order.rows.forEach((row, r) => {
        drawName(stage, order, "rows", r, data.rowLabels.length > 0 ? place("rows", r) : r);
        order.columns.forEach((column, c) =>
          drawCell(
            slides("rows", r) || slides("columns", c) ? sliding : still,
            data.cells[row][column],
            place("columns", c),
            place("rows", r),
          ),
        );
      });
      order.columns.forEach((_, c) =>
        drawName(
          stage,
          order,
          "columns",
          c,
          data.columnLabels.length > 0 ? place("columns", c) : c,
        ),
      );
      for (const k of move ? [move.i, move.j] : []) {
        if (slides("rows", k)) outline(stage, "row", place("rows", k), 0);
        if (slides("columns", k)) outline(stage, "column", 0, place("columns", k));
      }
      for (const mark of marks) outline(stage, mark.kind, mark.row, mark.column);
    },

    addHandles(stage, order, offer) {
      /** @type {{side: string, index: number, button: Element} | null} */
      let picked = null;
      for (const side of /** @type {const} */ (["rows", "columns"])) {
        order[side].forEach((_, index) => {
          const button = handle(stage, `${side.slice(0, -1)} ${index}`, () => {
            const first = picked;
            first?.button.setAttribute("aria-pressed", "false");
            picked = null;
            if (!first || (first.side !== side && !together)) {
              picked = { side, index, button };
              button.setAttribute("aria-pressed", "true");
            } else if (first.index !== index) {
              offer([
                {
                  move: { swap: together ? "both" : side, i: first.index, j: index },
                  words: "",
                },
              ]);
            }
          });
          const box =
            side === "rows"
              ? { x: 0.1 - margin, y: index + 0.05, width: margin - 0.2 }
              : { x: index + 0.05, y: -1, width: 0.9 };
          shape(button, "rect", { class: "knob", rx: 0.15, height: 0.9, ...box });
          drawName(button, order, side, index, index);
        });
      }
    },

    drawGoal(picture) {
      const [goal] = data.goals;
      if (!goal) return false;
      picture.setAttribute("viewBox", `0 0 ${goal[0].length} ${goal.length}`);
      goal.forEach((row, r) => row.forEach((symbol, c) => drawCell(picture, symbol, c, r)));
      return true;
    },
  };
}
