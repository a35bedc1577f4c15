// One piece of someone's work: all that the page shows or saves of it follows from this.

/** @import { Answer, InputFile, LeafletRequest, Move, Puzzle } from "../../module/api.js" */

/**
 * @typedef {object} Best
 * @property {string} revision Of the puzzle that it answers.
 * @property {string} stamp Of the engine that gave it. Another one takes the plan, and proves the rest again.
 * @property {Answer} answer
 * @property {boolean} isOver The search has ended, or was stopped.
 * @property {boolean} [isPatient] It was asked to go on where a proof is out of reach.
 */

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} title
 * @property {number} touched When it was last opened or edited.
 * @property {Puzzle} puzzle
 * @property {string} revision It changes with the puzzle.
 * @property {InputFile & {isEdited?: boolean}} [file] The start as it was brought, with how it was read.
 * @property {InputFile} [targetFile] Likewise, until the target is edited.
 * @property {string[]} [reading] Sentences on where the puzzle came from.
 * @property {LeafletRequest} [leaflet] As it is typed.
 * @property {LeafletRequest} [madeFrom] The last leaflet that gave a puzzle.
 * @property {import("../../module/api.js").PrintOptions} [printing] Of its template.
 * @property {InputFile} [ownPages] A PDF, to be placed on the sheet.
 * @property {Best} [best]
 * @property {"watch" | "play"} mode
 * @property {Move[]} [moves] Those played so far.
 * @property {number} [step] How far the plan has been watched.
 * @property {boolean} editing Whether the editor is open.
 * @property {boolean} [stack] Whether page numbers and the finished stack are shown.
 * @property {Partial<Work>[]} [past] What each Undo brings back.
 * @property {Puzzle[]} [levels] Of a set, whose first is `puzzle`.
 * @property {import("../../../web/levels.js").LevelProgress} [progress]
 * @property {string} [example] The card that opens it, until it is changed. It is not listed.
 * @property {string} [link] The fragment that opens it, until it is changed.
 */

/** @typedef {Partial<Work> & Pick<Work, "puzzle" | "title">} Opening */

const MOST_UNDONE = 50;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(opening: Opening) => Work} */
export const newWork = (opening) => ({
  id: newId(),
  revision: newId(),
  touched: Date.now(),
  mode: "watch",
  editing: false,
  ...opening,
});

/** @type {(part: Partial<Work>) => Partial<Work>} What belonged to the puzzle before goes. */
export const revised = (part) => ({
  revision: newId(),
  best: undefined,
  moves: undefined,
  step: undefined,
  ...part,
});

/** @type {(work: Work, part: Partial<Work>, joined?: boolean) => Partial<Work>} A joined edit is undone with the last. */
export function edited(work, part, joined) {
  const { puzzle, revision, file, targetFile, reading, madeFrom, best, moves, past = [] } = work;
  const before = {
    puzzle,
    revision,
    file,
    targetFile,
    reading,
    madeFrom,
    leaflet: madeFrom,
    best,
    moves,
  };
  return revised({
    touched: Date.now(),
    link: undefined,
    example: undefined,
    past: joined ? past : [before, ...past.slice(0, MOST_UNDONE - 1)],
    ...part,
  });
}

/** @type {(work: Work) => Partial<Work>} */
export const undone = ({ past = [] }) => ({ ...past[0], step: undefined, past: past.slice(1) });

/** @type {(rows: unknown) => boolean} */
const isRows = (rows) =>
  Array.isArray(rows) &&
  rows.length > 0 &&
  rows.every((row) => typeof row === "string" || Array.isArray(row));

/** @type {(puzzle: any) => boolean} Enough to draw it. The engine tells of any other fault. */
export const isPuzzle = (puzzle) =>
  isRows(puzzle?.source?.cells ?? puzzle?.source ?? puzzle?.creases);
