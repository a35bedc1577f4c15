// What the dialogs that make puzzles share: the kind, size and rules, and the wait for the engine.
import { useEffect, useRef, useState } from "preact/hooks";

import { generate } from "../engine/calls.js";
import { LETTER_GRIDS } from "../letter_grids.js";
import { Choice, Stepper, useAbout } from "../parts/fields.jsx";
import { Message } from "../parts/message.jsx";
import { RulePicker } from "../parts/rule_picker.jsx";
import { heldCells, isSwap, list, sizeOf, targetsOf } from "../puzzles.js";
import { fittedTo } from "../rules.js";
import { messageOf, TARGETS } from "../words.js";
import { usePars } from "./pars.js";

/** @import { Puzzle, Request } from "../../module/api.js" */
/** @import { Control } from "../engine/lane.js" */

const [NUMBERED, LETTERS] = ["numbered sheet", "letter grid"];
const USUAL = { rows: 6, columns: 6, par: 2 };
/** @type {Record<string, {name: string, rows?: number, columns?: number, par: number}>} Besides the named targets. */
const KINDS = {
  [LETTERS]: { name: "A letter grid of six words", par: 10 },
  sheet: { name: "A sheet to fold", rows: 3, columns: 4, par: 4 },
  [NUMBERED]: { name: "A numbered sheet to fold into order", rows: 2, columns: 4, par: 4 },
};

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(like: Puzzle | undefined) => import("../../module/api.js").Target | undefined} The engine makes none along a graph, or round walls. */
const targetToCopy = (like) =>
  like && isSwap(like) && !like.along && !(like.fixed !== undefined && like.adjacent)
    ? targetsOf(like)[0]
    : undefined;

/**
 * It starts from the open puzzle, if there is one.
 * @param {{like?: Puzzle, par?: number | null, kind?: string, mostLines: number, more?: Request}} start `more` is added to each request.
 */
export function useWish({ like, par, kind: usualKind = "chessboard", mostLines, more }) {
  const target = targetToCopy(like);
  const sheet = like && !isSwap(like) ? like : undefined;
  const [rows, columns] = like ? sizeOf(like).map((lines) => Math.min(lines, mostLines)) : [];
  const [wish, setWish] = useState(() => {
    const sheetKind = sheet && (sheet.order || sheet.pages ? NUMBERED : "sheet");
    const kind = typeof target === "object" ? "own" : (target ?? sheetKind ?? usualKind);
    const usual = { ...USUAL, ...KINDS[kind], kind };
    return target || sheet ? { ...usual, rows, columns, par: par || usual.par } : usual;
  });
  const { kind } = wish;
  const about = useAbout();
  const [changedRules, setChangedRules] = useState({});
  const goal = (kind === "own" && target) || kind;
  /** @type {Record<string, any>} */
  const { fixed, ...wanted } = fittedTo(
    { ...(goal === target && like), ...changedRules, match_labels: undefined },
    [goal],
  );
  const rules = Object.fromEntries(
    Object.keys(about?.rules ?? {}).map((name) => [name, wanted[name]]),
  );
  const change = (/** @type {Partial<typeof wish>} */ part) => setWish({ ...wish, ...part });
  const isSquare = kind === "prism";
  const isSized = kind !== "own" && kind !== LETTERS;

  /** @type {(seed: number) => Request} */
  function requestOf(seed) {
    const size = isSized
      ? /** @type {[number, number]} */ ([wish.rows, isSquare ? wish.rows : wish.columns])
      : undefined;
    if (kind in KINDS && kind !== LETTERS)
      return { ...more, size, seed, numbered: kind === NUMBERED };
    const own =
      kind === LETTERS
        ? { cells: true, target: LETTER_GRIDS[seed % LETTER_GRIDS.length] }
        : { ...rules, target: goal };
    const pins =
      own.cells && typeof own.target === "object"
        ? heldCells(own.target, kind === "own" ? fixed : undefined)
        : [];
    return { ...more, ...own, size, seed, pins };
  }
  const pars = usePars(requestOf(0));

  /** @type {(lowest: number, highest: number, number: number, control: Control) => Promise<Puzzle[]>} As many as can be found, by rising par. It fails only if that is none. */
  async function make(lowest, highest, number, control) {
    pars.stop();
    const seed = newSeed();
    /** @type {Request[]} Each letter grid has words of its own. */
    const requests =
      kind === LETTERS
        ? list(number, (i) => ({
            ...requestOf(seed + i),
            moves: lowest + Math.round((i * (highest - lowest)) / Math.max(1, number - 1)),
          }))
        : [{ ...requestOf(seed), moves: [lowest, highest], number }];
    /** @type {Puzzle[]} */
    const made = [];
    for (const request of requests)
      made.push(...(await generate({ ...request, partial: true }, control)));
    return kind === "own" && rules.cells && !rules.adjacent
      ? made.map((puzzle) => ({ ...puzzle, fixed }))
      : made;
  }

  return {
    kind,
    par: pars.nearest(wish.par),
    setPar: (/** @type {number} */ par) => change({ par }),
    pars,
    make,
    kindAndSize: (
      <>
        <Choice
          label="Kind"
          value={kind}
          choices={[
            ...(about?.targets ?? Object.keys(TARGETS)).map((name) => [
              name,
              TARGETS[name] ?? name,
            ]),
            ...Object.entries(KINDS).map(([kind, { name }]) => [kind, name]),
            ...(typeof target === "object" ? [["own", "This puzzle’s target"]] : []),
          ]}
          onChange={(kind) => change({ kind, ...USUAL, ...KINDS[kind] })}
        />
        {isSized && (
          <div class="line">
            <Stepper
              label={isSquare ? "Size" : "Rows"}
              value={wish.rows}
              most={mostLines}
              onChange={(rows) => change({ rows })}
            />
            {!isSquare && (
              <Stepper
                label="Columns"
                value={wish.columns}
                most={mostLines}
                onChange={(columns) => change({ columns })}
              />
            )}
          </div>
        )}
        {!(kind in KINDS) && (
          <RulePicker
            chosen={rules}
            targets={[goal]}
            isSquare={kind === "own" ? rows === columns : wish.rows === wish.columns}
            onChange={(part) => setChangedRules({ ...changedRules, ...part })}
          />
        )}
      </>
    ),
  };
}

/** @param {{label: string, value: number, pars: ReturnType<typeof usePars>, onChange: (par: number) => void}} props */
export const ParChoice = ({ label, value, pars, onChange }) => (
  <div aria-busy={!pars.isDone}>
    <Choice
      label={label}
      value={String(value)}
      choices={pars.choices(value)}
      onChange={(par) => onChange(Number(par))}
    />
  </div>
);

/**
 * How many puzzles a set has, and the pars that they rise through.
 * @param {ReturnType<typeof useWish>} wish
 * @param {{label: string, usual: number, most: number}} amount
 */
export function useSet(wish, { label, usual, most }) {
  const [{ number, least }, setSet] = useState({ number: usual, least: 1 });
  const lowest = Math.min(wish.pars.nearest(least), wish.par);
  /** @type {(least: number) => void} */
  function setLowest(least) {
    setSet({ number, least });
    if (least > wish.par) wish.setPar(least);
  }
  return {
    /** @type {(control: Control) => Promise<{puzzles: Puzzle[], shortfall: string}>} */
    async make(control) {
      const puzzles = await wish.make(lowest, wish.par, number, control);
      const shortfall = `Only ${puzzles.length} of the ${number} puzzles could be found. For more, choose a larger size or more pars.`;
      return { puzzles, shortfall: puzzles.length < number ? shortfall : "" };
    },
    fields: (
      <>
        <div class="line">
          <ParChoice label="Lowest par" value={lowest} pars={wish.pars} onChange={setLowest} />
          <ParChoice label="Highest par" value={wish.par} pars={wish.pars} onChange={wish.setPar} />
        </div>
        <Stepper
          label={label}
          value={number}
          most={most}
          onChange={(number) => setSet({ number, least })}
        />
      </>
    ),
  };
}

/**
 * Runs `make` on a press, and drops its work when the dialog closes.
 * @param {{make: (control: import("../engine/lane.js").Control) => Promise<void>}} props
 */
export function MakeButton({ make }) {
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: string}} */ ({}));
  const closed = useRef(new AbortController()).current;
  useEffect(() => () => closed.abort(), []);
  function start() {
    setState({ busy: true });
    make({ drop: closed.signal }).then(
      () => setState({}),
      (error) => setState({ error: messageOf(error) }),
    );
  }
  return (
    <>
      <div role="status">
        {state.error && (
          <p class="notice fault">
            <Message text={state.error} />
          </p>
        )}
      </div>
      <div class="line end">
        <button class="primary" aria-disabled={state.busy} onClick={() => state.busy || start()}>
          {state.busy ? "Making it…" : "Make it"}
        </button>
      </div>
    </>
  );
}
