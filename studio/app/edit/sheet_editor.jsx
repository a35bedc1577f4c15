// Edits a fold puzzle: its creases, the wanted stack, its panels' sizes and how it is folded.
import { Choice, Stepper, Tick, Typed } from "../parts/fields.jsx";
import { CREASES } from "../parts/looks.js";
import { creasesOf, list, resizedSheet, sheetSize } from "../puzzles.js";
import { useArrows } from "./arrows.js";
import { Panel, useWish, WishChoice } from "./wanted.jsx";

/** @import { FoldPuzzle, Mark } from "../../module/api.js" */
/** @typedef {{puzzle: FoldPuzzle, marks?: Mark[], onChange: (puzzle: FoldPuzzle) => void}} Props */

const MOST_LINES = 50;
const USUAL_SIZE = 100;
const UNITS = { mm: "millimetres", cm: "centimetres", in: "inches", pt: "points" };

/** Panels and creases alternate along both axes, so a crease's row and column differ in parity. @param {Props & {wanting: ReturnType<useWish>}} props */
function Sheet({ puzzle, marks = [], wanting, onChange }) {
  const [rows, columns] = sheetSize(puzzle);
  const creases = creasesOf(puzzle);
  /** @type {(y: number, x: number) => string | undefined} */
  const letterAt = (y, x) => ((y + x) % 2 ? creases[y]?.[x >> 1] : undefined);
  const arrows = useArrows((y, x) => letterAt(y, x) !== undefined, columns > 1 ? [0, 1] : [1, 0]);
  const marked = new Set(
    marks.map(
      ({ kind, row, column }) =>
        `${2 * row - Number(kind === "horizontal")} ${2 * column - Number(kind === "vertical")}`,
    ),
  );
  const isSized = Boolean(puzzle.widths ?? puzzle.heights);

  /** @type {(y: number, x: number) => import("preact").VNode | undefined} */
  function control(y, x) {
    if (y % 2 === 0 && x % 2 === 0 && wanting.wish !== "any")
      return (
        <Panel
          {...{ puzzle, onChange, ...wanting }}
          row={y / 2}
          column={x / 2}
          atFault={marked.has(`${y} ${x}`)}
        />
      );
    const letter = letterAt(y, x);
    if (!letter) return;
    const { name, next, style } = CREASES[letter];
    const [row, column] = [(y >> 1) + 1, (x >> 1) + 1];
    const where =
      y % 2
        ? `Column ${column}, between rows ${row} and ${row + 1}`
        : `Row ${row}, between columns ${column} and ${column + 1}`;
    const changed = creases[y].slice(0, x >> 1) + next + creases[y].slice((x >> 1) + 1);
    return (
      <button
        class={marked.has(`${y} ${x}`) ? "at-fault" : ""}
        style={{ gridArea: `${y + 2} / ${x + 2}` }}
        aria-label={`${where}: ${name}`}
        onClick={() =>
          onChange({ ...puzzle, creases: creases.map((line, i) => (i === y ? changed : line)) })
        }
        {...arrows.button(y, x)}
      >
        <svg viewBox="0 0 2 2" preserveAspectRatio="none" aria-hidden="true">
          <path class="crease" style={style} d={y % 2 ? "M0 1h2" : "M1 0v2"} />
        </svg>
      </button>
    );
  }

  /** @type {(field: "widths" | "heights", count: number, label: string, area: (i: number) => string) => import("preact").VNode[]} */
  function margin(field, count, label, area) {
    const sizes = puzzle[field] ?? list(count, () => 1);
    return sizes.map((size, i) =>
      isSized ? (
        <input
          style={{ gridArea: area(2 * i + 2) }}
          aria-label={`${label} ${i + 1}`}
          aria-invalid={!(parseFloat(String(size)) > 0)}
          value={size}
          onInput={({ currentTarget }) =>
            onChange({
              ...puzzle,
              unit: puzzle.unit ?? "mm",
              [field]: sizes.map((other, j) => (j === i ? currentTarget.value : other)),
            })
          }
        />
      ) : (
        <span class="label" style={{ gridArea: area(2 * i + 2) }}>
          {i + 1}
        </span>
      ),
    );
  }
  /** @type {(count: number, size: string) => string} */
  const tracks = (count, size) => `auto ${list(count, () => size).join(" 1.5rem ")}`;

  return (
    <div class="scrolls">
      <div
        role="group"
        aria-label="Creases"
        class="creaser"
        style={{
          gridTemplateColumns: tracks(
            columns,
            `minmax(${isSized ? 3 : wanting.wish === "any" ? 1.5 : 2.25}rem, 5rem)`,
          ),
          gridTemplateRows: tracks(rows, rows === 1 ? "9rem" : rows < 5 ? "3.5rem" : "2rem"),
        }}
        {...arrows.field}
      >
        <div class="paper" style={{ gridArea: "2 / 2 / -1 / -1" }} />
        {margin("widths", columns, "Width of column", (at) => `1 / ${at}`)}
        {margin("heights", rows, "Height of row", (at) => `${at} / 1`)}
        {list(2 * rows - 1, (y) => list(2 * columns - 1, (x) => control(y, x)))}
      </div>
    </div>
  );
}

/** @param {Props} props */
export function SheetEditor({ puzzle, marks, onChange }) {
  const [rows, columns] = sheetSize(puzzle);
  const isSized = Boolean(puzzle.widths ?? puzzle.heights);
  const wanting = useWish(puzzle, onChange);
  const opened = creasesOf(puzzle).map((line) => "?".repeat(line.length));
  const sizes = (/** @type {number} */ count) =>
    isSized ? undefined : list(count, () => USUAL_SIZE);
  return (
    <>
      {Math.max(rows, columns) > MOST_LINES ? (
        <p class="soft">
          {rows} × {columns} panels are too many to tap. Change the file, and bring it again.
        </p>
      ) : (
        <>
          <div class="line">
            <Stepper
              label="Rows"
              value={rows}
              most={MOST_LINES}
              onChange={(rows) => onChange(resizedSheet(puzzle, rows, columns))}
            />
            <Stepper
              label="Columns"
              value={columns}
              most={MOST_LINES}
              onChange={(columns) => onChange(resizedSheet(puzzle, rows, columns))}
            />
          </div>
          <div class="line spread part">
            <h2>Creases</h2>
            <button
              class="quiet"
              disabled={String(opened) === String(puzzle.creases)}
              onClick={() => onChange({ ...puzzle, creases: opened })}
            >
              Open them all
            </button>
          </div>
          <p class="soft">Tap a crease to change it: valley, mountain, open.</p>
          <Sheet {...{ puzzle, marks, wanting, onChange }} />
          <div class="line key">
            {Object.values(CREASES).map(({ name, meaning, style }) => (
              <span>
                <svg viewBox="0 0 40 8" aria-hidden="true">
                  <rect class="paper" width="40" height="8" />
                  <path class="crease" style={style} d="M0 4h40" />
                </svg>{" "}
                {name}: {meaning}
              </span>
            ))}
          </div>
          <WishChoice {...wanting} />
          <h2 class="part">Paper</h2>
          <Tick
            label="Type the panels’ sizes, for a template"
            checked={isSized}
            onChange={() =>
              onChange({
                ...puzzle,
                widths: sizes(columns),
                heights: sizes(rows),
                allowance: undefined,
                unit: isSized ? undefined : "mm",
                shown_unit: undefined,
              })
            }
          />
        </>
      )}
      {isSized && (
        <Choice
          label="Sizes with no unit are in"
          value={puzzle.unit ?? "mm"}
          choices={Object.entries(UNITS)}
          onChange={(unit) =>
            onChange({ ...puzzle, unit: /** @type {keyof UNITS} */ (unit), shown_unit: undefined })
          }
        />
      )}
      {(isSized || puzzle.allowance !== undefined) && (
        <Typed
          label="Allowance: sizes this close count as equal"
          value={puzzle.allowance}
          onChange={(allowance) => onChange({ ...puzzle, allowance })}
        />
      )}
      <Choice
        label="Each fold takes"
        value={puzzle.layers ?? "all"}
        choices={[
          ["all", "all the layers"],
          ["some", "some of the layers"],
        ]}
        onChange={(layers) =>
          onChange({ ...puzzle, layers: layers === "some" ? "some" : undefined })
        }
      />
    </>
  );
}
