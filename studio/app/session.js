// Which puzzle is open. It follows links and the browser's history, and keeps edits on the shelf.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { openLink } from "./engine/calls.js";
import { shelf, shelve } from "./shelf.js";
import { messageOf, plainText } from "./words.js";

/** @import { Work } from "./shelf.js" */
/** @typedef {Partial<Work> & Pick<Work, "puzzle" | "title">} Opening */
/** @typedef {{work?: Work, past?: Partial<Work>[], opening?: boolean, error?: string}} Session */

const MOST_UNDONE = 100;
const bareAddress = () => location.href.split("#")[0];

/** @type {(opening: Opening) => Work} */
const completed = (opening) => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  mode: "watch",
  editing: matchMedia("(min-width: 60rem)").matches,
  ...opening,
});

/** @type {() => Session} What the address and its entry in the history ask for. */
function arrived() {
  const { hash } = location;
  const work = shelf().find(({ id, link }) => (hash ? link === hash : id === history.state?.id));
  return work ? { work } : { opening: hash.length > 1 };
}

export function useSession() {
  const [session, setSession] = useState(arrived);
  const [isKept, setKept] = useState(true);
  const { work, past = [] } = session;

  useLayoutEffect(() => {
    const follow = () => setSession(arrived());
    addEventListener("popstate", follow);
    addEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (!session.opening) return;
    const link = location.hash;
    const settle = (/** @type {Session} */ next) =>
      setSession((now) => (now === session ? next : now));
    openLink(link).then(
      (puzzle) =>
        settle({
          work: completed({ puzzle, link, title: "Shared puzzle", mode: "play", editing: false }),
        }),
      (error) => settle({ error: plainText(messageOf(error)) }),
    );
  }, [session]);
  useLayoutEffect(() => {
    setKept(!work || shelve(work));
    // Once a linked puzzle is changed, the address no longer tells of it.
    if (work && location.hash && !work.link)
      history.replaceState({ id: work.id }, "", bareAddress());
  }, [work]);

  /** @type {(opening?: Opening) => void} Without one, goes to the start screen. */
  function open(opening) {
    const work = opening && completed(opening);
    history.pushState(work ? { id: work.id } : null, "", bareAddress());
    setSession({ work });
  }
  /** @type {(part: Partial<Work>) => void} */
  const change = (part) =>
    setSession((now) => ({ ...now, work: now.work && { ...now.work, ...part } }));
  /** @type {(work: Work, part: Partial<Work>) => Work} */
  const edited = (work, part) => ({
    ...work,
    moves: undefined,
    link: undefined,
    example: undefined,
    ...part,
  });
  /** @type {(part: Partial<Work>, joined?: boolean) => void} A joined edit is undone with the last. */
  const edit = (part, joined) =>
    setSession(({ work, past = [] }) => {
      if (!work) return {};
      const { puzzle, file, targetFile, reading } = work;
      return {
        work: edited(work, part),
        past: joined
          ? past
          : [{ puzzle, file, targetFile, reading }, ...past.slice(0, MOST_UNDONE)],
      };
    });
  const undo =
    work && past.length > 0
      ? () => setSession({ work: edited(work, past[0]), past: past.slice(1) })
      : undefined;

  return { ...session, isKept, open, change, edit, undo };
}
