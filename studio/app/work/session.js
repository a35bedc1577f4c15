// Which work is open. It follows links and the browser's history.
import { useLayoutEffect, useState } from "preact/hooks";

import { messageOf, plainText } from "../words.js";
import { linkTo, openingOf } from "./links.js";
import { change, loaded, shelf, shelve, useShelf, workOf } from "./shelf.js";
import { edited, newWork, undone } from "./work.js";

/** @import { Opening, Work } from "./work.js" */
/** @typedef {{id?: string, link?: string, error?: string}} Place */
/** @typedef {ReturnType<typeof handsOn>} Hands */

const bareAddress = () => location.href.split("#")[0];

/** @type {() => Place} What the address and its entry in the history ask for. */
const arrived = () =>
  location.hash.length > 1 ? { link: location.hash } : { id: history.state?.id };

const fragmentOf = (/** @type {string} */ link) => link.slice(link.indexOf("#"));

/** @type {(given: string) => Promise<Work>} It may be there already. A set is, with its stars, for whoever made the link. */
export async function workFromLink(given) {
  await loaded;
  const link = fragmentOf(given);
  const known = shelf().find((work) => work.link === link);
  if (known) return known;
  const opening = await openingOf(link);
  for (const work of shelf())
    if (work.levels && work.title === opening.title && fragmentOf(await linkTo(work)) === link)
      return work;
  const work = newWork({ ...opening, link });
  shelve(work);
  return work;
}

/** Each acts on the work as it is by then, which may be newer than what was drawn. @param {string} id */
function handsOn(id) {
  /** @type {(fields: (work: Work) => Partial<Work>) => void} */
  function update(fields) {
    const work = workOf(id);
    if (work) change(id, fields(work));
  }
  return {
    /** @type {(part: Partial<Work>) => void} */
    change: (part) => update(() => part),
    /** @type {(part: Partial<Work>, joined?: boolean) => void} */
    edit: (part, joined) => update((work) => edited(work, part, joined)),
    undo: () => update(undone),
  };
}

export function useSession() {
  const [place, setPlace] = useState(arrived);
  const { isLoaded, isKept } = useShelf();
  const work = workOf(place.id);

  useLayoutEffect(() => {
    const follow = () => setPlace(arrived());
    addEventListener("popstate", follow);
    addEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    if (!place.link) return;
    let isWanted = true;
    workFromLink(place.link).then(
      ({ id }) => isWanted && setPlace({ id }),
      (error) => isWanted && setPlace({ error: plainText(messageOf(error)) }),
    );
    return () => (isWanted = false);
  }, [place.link]);
  useLayoutEffect(() => {
    // Once a linked puzzle is changed, the address no longer tells of it.
    if (work && location.hash && !work.link)
      history.replaceState({ id: work.id }, "", bareAddress());
  }, [work]);

  /** @type {(opening?: Opening) => Promise<void>} Without one, goes to the start screen. An example opens as it was left. */
  async function open(opening) {
    if (!isLoaded) await loaded;
    const known =
      workOf(opening?.id) ?? shelf().find(({ example }) => example && example === opening?.example);
    const next = known ?? (opening && newWork(opening));
    if (next) change(next.id, known ? { touched: Date.now() } : next);
    history.pushState(next ? { id: next.id } : null, "", bareAddress());
    setPlace({ id: next?.id });
  }

  return {
    work,
    hands: handsOn(place.id ?? ""),
    open,
    error: place.error,
    isOpening: Boolean(place.link || (place.id && !isLoaded)),
    isKept: !work || isKept(work.id),
  };
}
