// The whole shelf as one JSON file.
import { shelf, shelve, workOf } from "./shelf.js";
import { isPuzzle, newId, newWork } from "./work.js";

/** @import { Work } from "./work.js" */

const FORMAT = "fewest shelf 1";

export const isShelf = (/** @type {string} */ text) => text.startsWith(`{"format":"${FORMAT}"`);

/** @type {() => string} */
export const shelfText = () =>
  JSON.stringify(
    {
      format: FORMAT,
      works: shelf().map((work) => ({
        ...work,
        past: undefined,
        best: work.best && withoutWords(work.best),
      })),
    },
    (_, value) =>
      value instanceof Uint8Array
        ? { base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) }
        : value,
  );

/** @type {(best: import("./work.js").Best) => import("./work.js").Best} A file's word is no proof, so only its plan is taken. */
const withoutWords = ({ revision, isOver, answer: { status, count, moves, target } }) => ({
  revision,
  isOver,
  stamp: "",
  answer: { format: 1, certified: false, lower_bound: 0, status, count, moves, target },
});

/** @type {(text: string) => any} */
function parsed(text) {
  try {
    return JSON.parse(text, (_, value) =>
      typeof value?.base64 === "string"
        ? Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))
        : value,
    );
  } catch {
    return null;
  }
}

/** @type {(text: string) => number} Says how many it added. It replaces nothing: of two versions, both are kept. */
export function loadShelf(text) {
  const { format, works } = parsed(text) ?? {};
  /** @type {(work: Work) => boolean} */
  const isWork = (work) =>
    typeof work?.title === "string" && [work.puzzle, ...(work.levels ?? [])].every(isPuzzle);
  if (format !== FORMAT || !Array.isArray(works) || !works.every(isWork))
    throw new Error("This is not a shelf that the studio saved.");
  /** @type {(work: Work | undefined) => string} */
  const essence = (work) =>
    JSON.stringify([work?.title, work?.revision, work?.moves ?? [], work?.progress]);
  const present = new Set(shelf().map(essence));
  const added = works.filter((work) => !present.has(essence(work)));
  for (const work of added)
    shelve(
      newWork({
        ...work,
        id: typeof work.id === "string" && !workOf(work.id) ? work.id : newId(),
        best: work.best?.answer && withoutWords(work.best),
        past: undefined,
        touched: new Date(work.touched).getTime() || Date.now(),
      }),
    );
  return added.filter(({ example }) => !example).length;
}
