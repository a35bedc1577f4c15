// The rules for folds. Axis 0 is the vertical lines, which cut the sheet into columns: its bands.

/** @typedef {{creases: string[], lines: string[][], layers: "all" | "some", wanted?: Wanted[]}} FoldPuzzle */
/** @typedef {{leaf: number, page: number}} Wanted What each panel, row by row, must be: 0 is anything. */
/** @typedef {{axis: number, at: string, low: boolean, up: boolean, bands: number[] | null}} Fold Null bands are all on that side. */
/** @typedef {[number, number]} Panel Its column and row. */
/** @typedef {{lines: bigint[][], folded: boolean[][], pile: Panel[]}} Paper The pile runs from the bottom up. */
/** @typedef {import("./game.js").Refusal} Refusal */

const PLACES = 18;

/** @type {(text: string) => bigint} */
export function exact(text) {
  const [whole, fraction = ""] = text.split(".");
  return BigInt(whole + fraction.padEnd(PLACES, "0"));
}

/** @type {(length: bigint) => string} */
export function decimal(length) {
  const digits = (length < 0n ? -length : length).toString().padStart(PLACES + 1, "0");
  const text = `${digits.slice(0, -PLACES)}.${digits.slice(-PLACES)}`.replace(/\.?0*$/, "");
  return (length < 0n ? "-" : "") + text;
}

/** @type {(puzzle: FoldPuzzle) => Paper} */
export function flatPaper(puzzle) {
  const lines = puzzle.lines.map((positions) => positions.map(exact));
  const pile = lines[1]
    .slice(1)
    .flatMap((_, row) =>
      lines[0].slice(1).map((_, column) => /** @type {Panel} */ ([column, row])),
    );
  return { lines, folded: lines.map((positions) => positions.map(() => false)), pile };
}

/** @type {(paper: Paper, axis: number) => number[]} */
export const bandsOf = (paper, axis) => [...paper.lines[axis].keys()].slice(0, -1);

/** @type {(paper: Paper, axis: number) => number[]} */
export const openLines = (paper, axis) =>
  bandsOf(paper, axis).filter((line) => line > 0 && !paper.folded[axis][line]);

/** @type {(paper: Paper) => boolean} */
export const isFoldedUp = (paper) => openLines(paper, 0).length + openLines(paper, 1).length === 0;

/** @type {(paper: Paper, axis: number, band: number) => bigint[]} Low end first. */
export function extent(paper, axis, band) {
  const [from, to] = [paper.lines[axis][band], paper.lines[axis][band + 1]];
  return from < to ? [from, to] : [to, from];
}

/** @type {(paper: Paper, axis: number, a: number, b: number) => boolean} */
export function bandsOverlap(paper, axis, a, b) {
  const [first, second] = [extent(paper, axis, a), extent(paper, axis, b)];
  return first[0] < second[1] && second[0] < first[1];
}

/** @type {(paper: Paper, a: Panel, b: Panel) => boolean} */
const panelsOverlap = (paper, a, b) =>
  bandsOverlap(paper, 0, a[0], b[0]) && bandsOverlap(paper, 1, a[1], b[1]);

/** @type {(creases: string[], axis: number, line: number, along: number) => string} u, d or ?. */
export const letterOf = (creases, axis, line, along) =>
  axis === 0 ? creases[2 * along][line - 1] : creases[2 * line - 1][along];

/** @type {(paper: Paper, panel: number[]) => boolean} */
export const facesUp = ({ lines }, [column, row]) =>
  lines[0][column] < lines[0][column + 1] === lines[1][row] < lines[1][row + 1];

/** @type {(puzzle: FoldPuzzle, paper: Paper, axis: number, line: number, along: number) => boolean | null} Null for an open crease. */
export function wantsUp(puzzle, paper, axis, line, along) {
  const letter = letterOf(puzzle.creases, axis, line, along);
  return letter === "?"
    ? null
    : (letter === "u") === facesUp(paper, axis === 0 ? [line, along] : [along, line]);
}

/** @type {(axis: number, line: number, along: number) => import("./game.js").Mark} */
const creaseMark = (axis, line, along) =>
  axis === 0
    ? { kind: "vertical", row: along, column: line }
    : { kind: "horizontal", row: line, column: along };

/** @type {(paper: Paper, axis: number, line: number) => import("./game.js").Mark[]} */
const lineMarks = (paper, axis, line) =>
  bandsOf(paper, 1 - axis).map((along) => creaseMark(axis, line, along));

/** @type {(paper: Paper, move: Fold) => number[]} */
export function movingBands(paper, { axis, at, low, bands }) {
  const reaches = (/** @type {bigint[]} */ [from, to]) => (low ? from < exact(at) : to > exact(at));
  return bands ?? bandsOf(paper, axis).filter((band) => reaches(extent(paper, axis, band)));
}

/** @type {(puzzle: FoldPuzzle, paper: Paper, move: Fold, moving: Set<number>) => Refusal | undefined} */
function hingeFault(puzzle, paper, { axis, at, low, up }, moving) {
  for (const band of moving) {
    const [from, to] = extent(paper, axis, band);
    if (low ? to > exact(at) : from < exact(at))
      return { refused: "The line crosses paper that has no crease there." };
  }
  const hinges = bandsOf(paper, axis).filter((k) => k > 0 && moving.has(k) !== moving.has(k - 1));
  for (const line of hinges) {
    if (paper.folded[axis][line] || paper.lines[axis][line] !== exact(at))
      return { refused: "That would tear the marked crease.", marks: lineMarks(paper, axis, line) };
    const against = bandsOf(paper, 1 - axis).find(
      (along) => wantsUp(puzzle, paper, axis, line, along) === !up,
    );
    if (against !== undefined)
      return {
        refused:
          "That would fold the marked crease the wrong way: a line must be all valley or all mountain.",
        marks: [creaseMark(axis, line, against)],
      };
  }
  return hinges.length > 0 ? undefined : { refused: "No unfolded crease lies on that line." };
}

/** @type {(paper: Paper, move: Fold, moving: Set<number>) => Refusal | undefined} */
function blockedFault(paper, { axis, up }, moving) {
  const pile = up ? paper.pile : [...paper.pile].reverse();
  const blocker = pile.find(
    (panel, height) =>
      !moving.has(panel[axis]) &&
      pile
        .slice(0, height)
        .some((under) => moving.has(under[axis]) && panelsOverlap(paper, panel, under)),
  );
  return (
    blocker && {
      refused: "The marked panel is in the way.",
      marks: [{ kind: "cell", row: blocker[1], column: blocker[0] }],
    }
  );
}

/** @type {(puzzle: FoldPuzzle, paper: Paper, axis: number) => Refusal | undefined} After a fold through all layers. */
function landingFault(puzzle, paper, axis) {
  // Creases between the same two unfolded lines will be folded as one, even if they do not touch.
  const borders = openLines(paper, 1 - axis).map((line) => paper.lines[1 - axis][line]);
  const stretches = bandsOf(paper, 1 - axis).map((band) => {
    const [low] = extent(paper, 1 - axis, band);
    return borders.filter((border) => border <= low).length;
  });
  /** @type {Map<string, {up: boolean, line: number, along: number}>} */
  const firstWishes = new Map();
  const open = openLines(paper, axis);
  for (const line of open) {
    const at = paper.lines[axis][line];
    if (
      bandsOf(paper, axis)
        .map((band) => extent(paper, axis, band))
        .some(([from, to]) => from < at && at < to)
    ) {
      return {
        refused: "That would lay the marked crease against paper with no crease.",
        marks: lineMarks(paper, axis, line),
      };
    }
    const place = open.find((other) => paper.lines[axis][other] === at);
    for (const [along, stretch] of stretches.entries()) {
      const up = wantsUp(puzzle, paper, axis, line, along);
      if (up === null) continue;
      const first = firstWishes.get(`${place} ${stretch}`);
      if (!first) firstWishes.set(`${place} ${stretch}`, { up, line, along });
      else if (first.up !== up)
        return {
          refused: "That would lay the marked creases together, and they want opposite folds.",
          marks: [creaseMark(axis, first.line, first.along), creaseMark(axis, line, along)],
        };
    }
  }
  return undefined;
}

/** @type {(puzzle: FoldPuzzle, paper: Paper, move: Fold) => Paper | Refusal} The next state, or why not. */
export function tryFold(puzzle, paper, move) {
  const { axis, up } = move;
  const moving = new Set(movingBands(paper, move));
  const fault =
    hingeFault(puzzle, paper, move, moving) ??
    (puzzle.layers === "some" ? blockedFault(paper, move, moving) : undefined);
  if (fault) return fault;

  const turned = paper.pile.filter((panel) => moving.has(panel[axis])).reverse();
  const still = paper.pile.filter((panel) => !moving.has(panel[axis]));
  const next = {
    lines: [...paper.lines],
    folded: [...paper.folded],
    pile: up ? [...still, ...turned] : [...turned, ...still],
  };
  next.lines[axis] = paper.lines[axis].map((at, k) =>
    moving.has(k) || moving.has(k - 1) ? 2n * exact(move.at) - at : at,
  );
  next.folded[axis] = paper.folded[axis].map(
    (was, k, all) => was || (k > 0 && k < all.length - 1 && moving.has(k) !== moving.has(k - 1)),
  );
  if (puzzle.layers === "some") return next;
  return landingFault(puzzle, next, 0) ?? landingFault(puzzle, next, 1) ?? next;
}
