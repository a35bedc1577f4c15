// The wanted stack of a sheet: what is asked of it, and a control on each panel.
import { useState } from "preact/hooks";

import { Choice } from "../parts/fields.jsx";
import { list, sheetSize } from "../puzzles.js";

/** @import { FoldPuzzle } from "../../module/api.js" */

/** @type {Record<string, {name: string, help?: string}>} */
const WISHES = {
  any: { name: "in any order" },
  cover: { name: "with a chosen cover", help: "Tap the panel that must be on the outside." },
  order: {
    name: "with its leaves in order",
    help: "Type on each panel which leaf it must be, from 1. A blank panel is free.",
  },
  pages: {
    name: "with its pages in order",
    help: "Type the page on each panel’s front. Page 2 is behind page 1. A blank panel is free.",
  },
};

/** @type {(puzzle: FoldPuzzle, numberAt: (row: number, column: number) => any) => FoldPuzzle["order"]} */
function panelGrid(puzzle, numberAt) {
  const [rows, columns] = sheetSize(puzzle);
  return list(rows, (r) => list(columns, (c) => numberAt(r, c)));
}

/** @type {(puzzle: FoldPuzzle) => FoldPuzzle["order"]} The one that its pages or leaves give it, if they do. */
function coverOf(puzzle) {
  const cover = panelGrid(puzzle, (r, c) =>
    puzzle.order?.[r]?.[c] === 1 || [1, 2].includes(puzzle.pages?.[r]?.[c] ?? 0) ? 1 : null,
  );
  return cover?.flat().includes(1) ? cover : undefined;
}

/** A cover is an order with only leaf 1 in it. @param {FoldPuzzle} puzzle @param {(puzzle: FoldPuzzle) => void} onChange */
export function useWish(puzzle, onChange) {
  const leaves = puzzle.order?.flat().filter(Boolean) ?? [];
  const [typesLeaves, setTypesLeaves] = useState(false);
  const isCover = !typesLeaves && String(leaves) === "1";
  const wish = puzzle.pages ? "pages" : !puzzle.order ? "any" : isCover ? "cover" : "order";
  /** @param {string} next */
  function choose(next) {
    setTypesLeaves(next === "order");
    const first = (/** @type {number | null} */ number) =>
      panelGrid(puzzle, (r, c) => (r + c ? null : number));
    onChange({
      ...puzzle,
      pages: next === "pages" ? first(null) : undefined,
      order:
        next === "cover"
          ? (coverOf(puzzle) ?? first(1))
          : next === "order"
            ? (puzzle.order ?? first(null))
            : undefined,
    });
  }
  return { wish, choose, onTyping: () => setTypesLeaves(true) };
}

/** @param {ReturnType<useWish>} props */
export const WishChoice = ({ wish, choose }) => (
  <>
    <Choice
      label="Fold it"
      value={wish}
      choices={Object.entries(WISHES).map(([value, { name }]) => [value, name])}
      onChange={choose}
    />
    {WISHES[wish].help && <p class="soft">{WISHES[wish].help}</p>}
  </>
);

/** @param {{puzzle: FoldPuzzle, row: number, column: number, atFault: boolean, onChange: (puzzle: FoldPuzzle) => void} & ReturnType<useWish>} props */
export function Panel({ puzzle, row, column, atFault, wish, onTyping, onChange }) {
  const field = wish === "pages" ? "pages" : "order";
  const number = puzzle[field]?.[row]?.[column];
  const place = `row ${row + 1}, column ${column + 1}`;
  const look = {
    class: atFault ? "panel at-fault" : "panel",
    style: { gridArea: `${2 * row + 2} / ${2 * column + 2}` },
  };
  /** @type {(here: unknown, others?: FoldPuzzle["order"]) => void} */
  const set = (here, others) =>
    onChange({
      ...puzzle,
      [field]: panelGrid(puzzle, (r, c) =>
        r === row && c === column ? here : (others?.[r]?.[c] ?? null),
      ),
    });
  if (wish === "cover")
    return (
      <button
        {...look}
        aria-label={`Cover: ${place}`}
        aria-pressed={number === 1}
        onClick={() => set(1)}
      >
        {number}
      </button>
    );
  return (
    <input
      {...look}
      aria-label={`${wish === "pages" ? "Page" : "Leaf"} of ${place}`}
      inputMode="numeric"
      placeholder={
        wish === "pages" && puzzle.order?.[row]?.[column] ? `leaf ${puzzle.order[row][column]}` : ""
      }
      value={number ?? ""}
      onInput={({ currentTarget: { value } }) => {
        onTyping();
        set(Number(value.replace(/\D/g, "").slice(0, 9)) || null, puzzle[field]);
      }}
    />
  );
}
