// Keeps recent puzzles in the browser, so that they outlast a reload.

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} title
 * @property {import("../module/api.js").Puzzle} puzzle
 * @property {"watch" | "play"} mode
 * @property {boolean} editing Whether the editor is open.
 * @property {import("../module/api.js").Move[]} [moves] Those played so far.
 * @property {boolean} [stack] Whether page numbers and the finished stack are shown.
 * @property {import("../module/api.js").LeafletRequest} [leaflet] What the puzzle is made from, on the leaflet screen.
 * @property {boolean} [example] Unchanged, so it takes no place from people's own puzzles.
 * @property {string} [link] The fragment that it was opened from.
 * @property {string[]} [reading] How its file was read.
 * @property {import("../module/api.js").InputFile} [file] Of the source. It is not kept.
 * @property {import("../module/api.js").InputFile} [targetFile] Likewise.
 */

const MOST_PUZZLES = 24;
const MOST_CHARACTERS = 200_000;

/** @type {(key: string) => any} Storage may be switched off, or hold anything. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`fewest.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => boolean} */
export function remember(key, value) {
  try {
    localStorage.setItem(`fewest.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {() => Work[]} The latest first. */
export function shelf() {
  const works = recall("shelf");
  return Array.isArray(works)
    ? works.filter((work) => work?.puzzle?.source ?? work?.puzzle?.creases)
    : [];
}

/** @type {WeakMap<object, boolean>} */
const smallPuzzles = new WeakMap();

/** @type {(work: Work) => boolean} False if it could not be kept. */
export function shelve(work) {
  if (!smallPuzzles.has(work.puzzle))
    smallPuzzles.set(work.puzzle, JSON.stringify(work.puzzle).length <= MOST_CHARACTERS);
  if (!smallPuzzles.get(work.puzzle)) return false;
  const others = shelf().filter(({ id, example }) => id !== work.id && !example);
  return remember("shelf", [
    { ...work, file: undefined, targetFile: undefined },
    ...others.slice(0, MOST_PUZZLES - 1),
  ]);
}

/** @type {(id: string) => boolean} */
export const forget = (id) =>
  remember(
    "shelf",
    shelf().filter((work) => work.id !== id),
  );
