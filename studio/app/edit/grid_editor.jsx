// Edits a swap puzzle: its grid, its targets and its rules.
import { useMemo, useState } from "preact/hooks";

import { Choice, Stepper, Tick, Typed, useAbout } from "../parts/fields.jsx";
import { swatchesOf, WILD_SWATCH } from "../parts/looks.js";
import { RulePicker } from "../parts/rule_picker.jsx";
import {
  gridSize,
  gridsOf,
  resizedGrids,
  symbolsOf,
  targetsOf,
  textOf,
  wildSymbol,
  withTargets,
} from "../puzzles.js";
import { kindOf } from "../rules.js";
import { reshuffled } from "../shuffle.js";
import { TARGETS } from "../words.js";
import { Painter } from "./painter.jsx";

/** @import { Grid, Mark, SwapPuzzle, Target } from "../../module/api.js" */

const MOST_LINES = 40;
const MOST_BRUSHES = 24;
const isPaintable = (/** @type {Grid} */ grid) => Math.max(...gridSize(grid)) <= MOST_LINES;

/**
 * @param {object} props
 * @param {string[]} props.symbols
 * @param {string | null} props.brush Null is the brush for wild cells.
 * @param {boolean} props.offersWild
 * @param {(symbol: string | null) => void} props.onPick
 * @param {(symbol: string) => void} props.onType It is the brush at once, since a tap may come next.
 */
function Palette({ symbols, brush, offersWild, onPick, onType }) {
  const swatches = swatchesOf(symbols);
  return (
    <div class="line palette" role="group" aria-label="Paint with">
      <span>Paint with</span>
      {symbols
        .filter((symbol, index) => index < MOST_BRUSHES || symbol === brush)
        .map((symbol) => (
          <button
            class="swatch"
            style={swatches[symbol].style}
            aria-label={`Paint with ${symbol || "empty"}`}
            aria-pressed={symbol === brush}
            onClick={() => onPick(symbol)}
          >
            {/^#\w{6}$/.test(symbol) ? "" : symbol}
          </button>
        ))}
      {offersWild && (
        <button
          class="swatch"
          style={WILD_SWATCH}
          aria-label="Paint with any: target cells that may hold anything"
          title="Target cells that may hold anything"
          aria-pressed={brush === null}
          onClick={() => onPick(null)}
        >
          <b>any</b>
        </button>
      )}
      <input
        size={7}
        aria-label="Another letter, number or emoji to paint with"
        placeholder="another…"
        onInput={({ currentTarget }) => onType(currentTarget.value.trim())}
        onChange={({ currentTarget }) => {
          if (currentTarget.value.trim()) onPick(currentTarget.value.trim());
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

/**
 * @param {object} props
 * @param {SwapPuzzle} props.puzzle
 * @param {Mark[]} [props.marks]
 * @param {(puzzle: SwapPuzzle, joined?: boolean) => void} props.onChange
 * @param {(part: "source" | "target") => void} props.onBring
 */
export function GridEditor({ puzzle, marks, onChange, onBring }) {
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const [typed, setTyped] = useState("");
  const [paintsWild, setPaintsWild] = useState(false);
  const used = useMemo(() => {
    const [source, ...patterns] = gridsOf(puzzle).map((grid) => (isPaintable(grid) ? [grid] : []));
    return [...symbolsOf(source), ...symbolsOf(patterns.flat(), puzzle.wild)];
  }, [puzzle]);
  const known = [...new Set([...used, ...picked, ...(typed ? [typed] : [])])];
  // Those in use come first, so that they have the player's colours.
  const symbols =
    known.length < 2
      ? symbolsOf([[[...known, "0", "1"]]])
      : [...new Set([...symbolsOf([[used]]), ...known])];
  const brush = typed || (picked.at(-1) ?? symbols[1]);
  const [rows, columns] = gridSize(puzzle.source);
  const targets = targetsOf(puzzle);
  const [first] = targets;
  const offersWild = targets.some((target) => typeof target === "object");
  /** @type {(symbol: string | null) => void} */
  function pick(symbol) {
    setTyped("");
    setPaintsWild(symbol === null);
    if (symbol !== null) setPicked([...picked, symbol]);
  }
  const names = useAbout()?.targets ?? Object.keys(TARGETS);
  const isLabelled = gridsOf(puzzle).some((grid) => !Array.isArray(grid));
  /** @type {(targets: Target[], joined?: boolean) => void} */
  const setTargets = (targets, joined) => onChange(withTargets(puzzle, targets), joined);
  /** @type {(rows: number, columns: number) => void} */
  const resize = (rows, columns) => onChange(resizedGrids(puzzle, rows, columns, symbols[0]));
  /** @type {(name: string, grid: Grid, take: (grid: Grid, joined: boolean) => void, extra: {marks?: Mark[], wild?: string, brush?: string}) => import("preact").VNode} */
  const painter = (name, grid, take, extra) =>
    isPaintable(grid) ? (
      <Painter {...{ name, grid, symbols, brush, ...extra }} onChange={take} />
    ) : (
      <p class="soft">
        {gridSize(grid).join(" × ")} is too large to paint. Change the file, and bring it again.
      </p>
    );

  return (
    <>
      {isPaintable(puzzle.source) && (
        <>
          <div class="line">
            <Stepper
              label="Rows"
              value={rows}
              most={MOST_LINES}
              onChange={(rows) => resize(rows, columns)}
            />
            <Stepper
              label="Columns"
              value={columns}
              most={MOST_LINES}
              onChange={(columns) => resize(rows, columns)}
            />
          </div>
          <Palette
            {...{ symbols, offersWild }}
            brush={paintsWild && offersWild ? null : brush}
            onPick={pick}
            onType={(symbol) => {
              setPaintsWild(false);
              setTyped(symbol);
            }}
          />
        </>
      )}
      <div class="line spread part">
        <h2>Start</h2>
        <div class="line">
          {isPaintable(puzzle.source) && (
            <button class="quiet" onClick={() => onChange(reshuffled(puzzle))}>
              {typeof first === "object" ? "Shuffle the target" : "Shuffle"}
            </button>
          )}
          <button
            class="quiet"
            aria-label="Paste or open a start"
            onClick={() => onBring("source")}
          >
            Paste or open
          </button>
        </div>
      </div>
      {painter(
        "Start",
        puzzle.source,
        (source, joined) => onChange({ ...puzzle, source }, joined),
        { marks },
      )}
      <div class="line spread part">
        <h2>Target</h2>
        <button
          class="quiet"
          aria-label="Paste or open a target or picture"
          onClick={() => onBring("target")}
        >
          Paste or open
        </button>
      </div>
      <Choice
        label="Turn it into"
        value={typeof first === "object" ? "own" : (first ?? "")}
        choices={[
          ...(first ? [] : [["", "Choose…"]]),
          ...names.map((name) => [name, TARGETS[name] ?? name]),
          ["own", "A grid of my own"],
        ]}
        onChange={(name) =>
          setTargets([name === "own" ? puzzle.source : name, ...targets.slice(1)])
        }
      />
      {targets.map((target, index) => (
        <>
          {index > 0 && (
            <div class="line spread">
              <span>
                Or{" "}
                {typeof target === "string"
                  ? (TARGETS[target] ?? target).toLowerCase()
                  : `target ${index + 1}`}
              </span>
              <button
                class="quiet"
                onClick={() => setTargets(targets.filter((_, i) => i !== index))}
              >
                Remove target {index + 1}
              </button>
            </div>
          )}
          {typeof target === "object" &&
            painter(
              index ? `Target ${index + 1}` : "Target",
              target,
              (grid, joined) =>
                setTargets(
                  targets.map((other, i) => (i === index ? grid : other)),
                  joined,
                ),
              { wild: puzzle.wild, brush: paintsWild ? wildSymbol(puzzle) : brush },
            )}
        </>
      ))}
      <h2 class="part">Moves</h2>
      <RulePicker
        {...{ targets, isLabelled }}
        chosen={puzzle}
        isSquare={rows === columns}
        onChange={(change) => onChange({ ...puzzle, ...change })}
      />
      {kindOf(puzzle) === "cells" && used.length > 0 && (
        <Choice
          label="Walls, which never move"
          value={puzzle.fixed === undefined ? "" : `=${textOf(puzzle.fixed)}`}
          choices={[
            ["", "none"],
            ...symbolsOf([[used]]).map((symbol) => [`=${symbol}`, symbol || "empty cells"]),
          ]}
          onChange={(wall) => onChange({ ...puzzle, fixed: wall ? wall.slice(1) : undefined })}
        />
      )}
      {puzzle.along && (
        <Tick
          label="Cells swap only along this puzzle’s graph"
          checked
          onChange={() => onChange({ ...puzzle, along: undefined, cells: true })}
        />
      )}
      {("digits" in puzzle || used.some((symbol) => /\d\.\d/.test(symbol))) && (
        <Typed
          label="Round to this many digits"
          value={puzzle.digits}
          onChange={(digits) =>
            onChange({ ...puzzle, digits: parseInt(digits ?? "") || undefined })
          }
        />
      )}
    </>
  );
}
