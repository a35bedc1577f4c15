// Makes a field of buttons one stop for the Tab key, with the arrow keys moving inside it.
import { useState } from "preact/hooks";

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(element: EventTarget | null) => number[] | undefined} Its row and column. */
export const placeOf = (element) =>
  element instanceof HTMLElement ? element.dataset.place?.split(" ").map(Number) : undefined;

/** @param {(row: number, column: number) => boolean} exists @param {number[]} first */
export function useArrows(exists, first) {
  const [last, setLast] = useState(first);
  const [row, column] = exists(last[0], last[1]) ? last : first;
  return {
    /** @type {(r: number, c: number) => object} */
    button: (r, c) => ({ "data-place": `${r} ${c}`, tabIndex: r === row && c === column ? 0 : -1 }),
    field: {
      onFocusIn: (/** @type {FocusEvent} */ event) => setLast(placeOf(event.target) ?? last),
      onKeyDown(/** @type {KeyboardEvent & {currentTarget: HTMLElement}} */ event) {
        const [from, step] = [placeOf(event.target), STEPS[event.key]];
        if (!from || !step) return;
        event.preventDefault();
        // Creases lie on alternate places, so also look past a gap, and first to either side of it.
        const [r, c] = [from[0] + step[0], from[1] + step[1]];
        const near = step[0]
          ? [
              [r, c],
              [r, c - 1],
              [r, c + 1],
              [r + step[0], c],
            ]
          : [
              [r, c],
              [r, c + step[1]],
            ];
        const to = near.find(([r, c]) => exists(r, c));
        const button = to && event.currentTarget.querySelector(`[data-place="${to.join(" ")}"]`);
        if (button instanceof HTMLElement) button.focus();
      },
    },
  };
}
