// All of someone's work. Every change goes at once to the store, and to the page's other tabs.
import { useLayoutEffect, useState } from "preact/hooks";

import { readAll, recall, remember, write } from "./store.js";
import { isPuzzle, newWork } from "./work.js";

/** @import { Work } from "./work.js" */

/** @type {Map<string, Work>} */
const works = new Map();
/** Those of which some change could not be kept. */
const unkept = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();
const otherTabs = new BroadcastChannel("fewest.shelf");
let isLoaded = false;

const announce = () => listeners.forEach((listener) => listener());

/** @type {(id: string, fields: Partial<Work> | null) => void} */
function apply(id, fields) {
  const work = /** @type {Work} */ (fields && { ...works.get(id), ...fields });
  if (work?.puzzle) works.set(id, work);
  else works.delete(id);
  announce();
}

/** @type {(id: string, fields: Partial<Work> | null) => Promise<unknown>} Null forgets the work. */
export function change(id, fields) {
  apply(id, fields);
  otherTabs.postMessage({ id, fields });
  // After a failure, only the whole work makes the store right again.
  return write(id, (unkept.has(id) && works.get(id)) || fields).then(
    () => unkept.delete(id) && announce(),
    () => unkept.add(id) && announce(),
  );
}

/** @type {(work: Work) => Promise<unknown>} */
export const shelve = (work) => change(work.id, work);

/** @type {(id: string | undefined) => Work | undefined} */
export const workOf = (id) => works.get(id ?? "");

/** @type {() => Work[]} The latest first. */
export const shelf = () => [...works.values()].sort((a, b) => b.touched - a.touched);

/** Earlier releases kept one list in localStorage. It is left there, for any copy of theirs. */
async function takeOverOldShelf() {
  const [old, taken] = ["shelf", "shelf.taken"].map((key) => [recall(key) ?? []].flat());
  const fresh = old.filter((work) => isPuzzle(work?.puzzle) && !taken.includes(work.id));
  await Promise.all(
    fresh.map((work, age) =>
      shelve(newWork({ ...work, touched: Date.now() - age, example: work.example && work.title })),
    ),
  );
  if (fresh.length > 0 && unkept.size === 0)
    remember("shelf.taken", [...taken, ...fresh.map(({ id }) => id)]);
}

export const loaded = readAll()
  .catch(() => [])
  .then(async (kept) => {
    for (const work of kept) if (work.puzzle) works.set(work.id, work);
    await takeOverOldShelf();
    isLoaded = true;
    announce();
  });
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) =>
  loaded.then(() => apply(data.id, data.fields));

/** Draws its component again on any change. */
export function useShelf() {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const listener = () => setChanges((changes) => changes + 1);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return { isLoaded, isKept: (/** @type {string} */ id) => !unkept.has(id) };
}
