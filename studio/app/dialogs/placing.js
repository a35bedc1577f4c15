// Where something that was brought goes: into a new puzzle, or into the open one.
import { gridSize, isSwap, symbolsOf, targetsOf, withTargets } from "../puzzles.js";
import { reshuffled } from "../shuffle.js";

/** @import { InputFile, Puzzle, SwapPuzzle } from "../../module/api.js" */
/** @import { Brought, Part } from "./bring.jsx" */

const MOST_CELLS_TO_GUESS_FROM = 100_000;

/** @type {(puzzle: SwapPuzzle) => SwapPuzzle} A square of two symbols is most often meant as a chessboard. */
function withLikelyTarget(puzzle) {
  const [rows, columns] = gridSize(puzzle.source);
  const isBoard =
    rows === columns &&
    rows * columns <= MOST_CELLS_TO_GUESS_FROM &&
    symbolsOf([puzzle.source]).length === 2;
  return isBoard && targetsOf(puzzle).length === 0 ? { ...puzzle, target: "chessboard" } : puzzle;
}

/** @type {(file: InputFile) => boolean} Those of a start would hold for a target's file too. */
const hasSettings = ({ options = {} }) =>
  Object.values(options).some((value) => value !== undefined);

/** @type {(work: import("../work/work.js").Work | undefined) => InputFile | undefined} The start's, if it can be read beside a new target. */
export const fileToReadAgain = (work) =>
  work?.file && !work.file.isEdited && !hasSettings(work.file) ? work.file : undefined;

/**
 * A start or a target is read beside the open puzzle's other half, from its own file if that is at hand.
 * @type {(file: InputFile, part: Part, work: import("../work/work.js").Work | undefined) => {source: InputFile, target?: InputFile | string, rules?: object}}
 */
export function pairWith(file, part, work) {
  if (part === "puzzle" || !work || !isSwap(work.puzzle)) return { source: file };
  const { source, symmetric, adjacent, cells, flips, only, wild, digits, along, fixed } =
    work.puzzle;
  const rules = {
    symmetric: symmetric || undefined,
    adjacent,
    cells,
    flips,
    only,
    wild,
    digits,
    along,
    fixed,
  };
  const asFile = (/** @type {unknown} */ grid) => ({ content: JSON.stringify({ source: grid }) });
  const asTarget = (/** @type {unknown} */ grid) => ({
    ...asFile(grid),
    options: { format: "json" },
  });
  if (part === "target")
    return {
      source: fileToReadAgain(work) ?? asFile(source),
      target: file,
      rules,
    };
  const [target, ...others] = targetsOf(work.puzzle);
  if (!target || others.length > 0) return { source: file };
  const known =
    typeof target === "string"
      ? target
      : (!hasSettings(file) && work.targetFile) || asTarget(target);
  return { source: file, target: known, rules };
}

/** @type {(brought: Brought, part: Part, open: Puzzle | undefined) => Puzzle} */
function puzzleWith({ puzzle, from }, part, open) {
  if (!isSwap(puzzle)) return puzzle;
  if (part === "graph") return reshuffled(puzzle);
  const grid = puzzle.source;
  if (part === "puzzle" || !open || !isSwap(open))
    return from === "picture" ? reshuffled({ source: grid }) : withLikelyTarget(puzzle);
  if (!from && targetsOf(puzzle).length > 0) {
    const { symmetric, match_labels } = puzzle;
    return withTargets({ ...open, source: grid, symmetric, match_labels }, targetsOf(puzzle));
  }
  if (part === "source") return { ...open, source: grid };
  // No start that was there before is likely to lead to a picture.
  const aimed = withTargets(open, [grid]);
  return from === "picture" ? reshuffled(aimed) : aimed;
}

/** @type {(brought: Brought, part: Part, open: Puzzle | undefined) => Partial<import("../work/work.js").Work> & {puzzle: Puzzle}} */
export const placed = (brought, part, open) => ({
  puzzle: puzzleWith(brought, part, open),
  reading: [`Read ${brought.name ?? "your text"}: ${brought.description}.`],
  file: brought.file,
  targetFile: brought.targetFile,
});
