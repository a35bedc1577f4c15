// One grid to paint, by mouse, touch or keyboard.
import { useRef } from "preact/hooks";

import { swatchesOf, WILD_SWATCH } from "../parts/looks.js";
import { cellsOf, withCells } from "../puzzles.js";
import { placeOf, useArrows } from "./arrows.js";

/** @import { Grid } from "../../module/api.js" */

/** A wider grid may not fit a phone, and there a finger must scroll it. */
const MOST_COLUMNS_TO_DRAG = 11;
const MOST_LETTERS = 12;

/**
 * @param {object} props
 * @param {string} props.name
 * @param {Grid} props.grid
 * @param {string[]} props.symbols
 * @param {string} props.brush
 * @param {string} [props.wild] In a target, the symbol that matches any cell.
 * @param {import("../../module/api.js").Mark[]} [props.marks]
 * @param {(grid: Grid, joined: boolean) => void} props.onChange Joined changes undo as one.
 */
export function Painter({ name, grid, symbols, brush, wild, marks = [], onChange }) {
  const cells = cellsOf(grid, wild);
  const labels = Array.isArray(grid) ? undefined : grid;
  const arrows = useArrows((r, c) => cells[r]?.[c] !== undefined, [0, 0]);
  const stroke = useRef(
    /** @type {{from: number[], ink: string, cells: string[][], begun: boolean} | null} */ (null),
  );
  /** Painting over the brush's own colour rubs it out. */
  const inkAt = (/** @type {number[]} */ [r, c]) =>
    cells[r][c] === brush ? (symbols.find((symbol) => symbol !== brush) ?? brush) : brush;
  /** @type {(cells: string[][], place: number[], ink: string) => string[][]} */
  const painted = (cells, [r, c], ink) =>
    cells.map((row, i) => (i === r ? row.map((cell, j) => (j === c ? ink : cell)) : row));

  function paint(/** @type {number[]} */ place) {
    const now = stroke.current;
    if (!now || now.cells[place[0]][place[1]] === now.ink) return;
    now.cells = painted(now.cells, place, now.ink);
    onChange(withCells(grid, now.cells), now.begun);
    now.begun = true;
  }
  function press(/** @type {PointerEvent} */ event) {
    const from = event.button === 0 ? placeOf(event.target) : undefined;
    stroke.current = from ? { from, ink: inkAt(from), cells, begun: false } : null;
    // A finger may only be scrolling.
    if (from && event.pointerType !== "touch") paint(from);
  }
  function drag(/** @type {PointerEvent & {currentTarget: HTMLElement}} */ event) {
    if (!event.buttons) stroke.current = null;
    if (!stroke.current) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const place = event.currentTarget.contains(under) && placeOf(under);
    if (place && String(place) !== String(stroke.current.from))
      [stroke.current.from, place].forEach(paint);
  }
  function lift() {
    if (stroke.current) paint(stroke.current.from);
    stroke.current = null;
  }
  /** A click that no pointer made comes from a key or a screen reader. */
  function activate(/** @type {MouseEvent} */ event) {
    const place = event.detail === 0 && placeOf(event.target);
    if (place) onChange(withCells(grid, painted(cells, place, inkAt(place))), false);
  }
  /** @type {(r: number, c: number) => boolean} */
  const isMarked = (r, c) =>
    marks.some(
      ({ kind, row, column }) =>
        (kind === "column" || row === r) && (kind === "row" || column === c),
    );
  const swatches = swatchesOf(symbols);
  const letters = cells.flat().map((cell) => [...(swatches[cell]?.text ?? "")].length);

  return (
    <div class="scrolls">
      <div
        role="group"
        aria-label={name}
        class="painter"
        style={{
          "--columns": cells[0].length,
          "--letters": Math.min(MOST_LETTERS, Math.max(...letters)),
          touchAction: cells[0].length > MOST_COLUMNS_TO_DRAG ? "manipulation" : "pan-y pinch-zoom",
        }}
        {...arrows.field}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={() => (stroke.current = null)}
        onClick={activate}
      >
        <span />
        {cells[0].map((_, c) => (
          <span class="label" title={labels?.column_labels?.[c]}>
            {labels?.column_labels?.[c] ?? c + 1}
          </span>
        ))}
        {cells.map((row, r) => (
          <>
            <span class="label side" title={labels?.row_labels?.[r]}>
              {labels?.row_labels?.[r] ?? r + 1}
            </span>
            {row.map((cell, c) => (
              <button
                class={isMarked(r, c) ? "swatch at-fault" : "swatch"}
                style={cell === wild ? WILD_SWATCH : swatches[cell].style}
                aria-label={`Row ${labels?.row_labels?.[r] ?? r + 1}, column ${labels?.column_labels?.[c] ?? c + 1}: ${cell === wild ? "any" : cell || "empty"}`}
                {...arrows.button(r, c)}
              >
                {cell === wild ? "" : swatches[cell].text}
              </button>
            ))}
          </>
        ))}
      </div>
    </div>
  );
}
