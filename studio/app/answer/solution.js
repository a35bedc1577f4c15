// Searches for as long as the open work's best answer is not over, and keeps each better one in it.
import { useEffect, useRef, useState } from "preact/hooks";

import { solve } from "../engine/calls.js";
import { FENCE } from "../engine/lane.js";
import { isSwap, targetsOf } from "../puzzles.js";
import { messageOf } from "../words.js";

/** @import { Answer, Puzzle } from "../../module/api.js" */
/** @import { Best, Work } from "../work/work.js" */
/**
 * @typedef {object} Solution
 * @property {Puzzle} [puzzle] What the rest is about. It lags an edit by a moment.
 * @property {Answer} [answer] The best so far.
 * @property {boolean} [isSearching]
 * @property {string} [error]
 */

/** A quick search shows only its end. A long one shows how it stands, this often. */
const MILLISECONDS = { afterEdit: 60, betweenReports: 600 };
const PATIENT_SECONDS = 24 * 3600;
/** An answer's words hold the fence. */
const STAMP = `${ENGINE_HASH} ${FENCE}`;

/** @type {Answer} */
export const NOTHING_YET = {
  format: 1,
  status: "stopped",
  certified: false,
  lower_bound: 0,
  count: null,
  moves: null,
};

export const isSettled = (/** @type {Answer} */ { status }) =>
  status === "optimal" || status === "impossible";

/** @type {(known: Answer, next: Answer) => Answer} The shorter plan, with the higher bound. */
function merged(known, next) {
  if (isSettled(next)) return next;
  const shorter = (known.count ?? Infinity) < (next.count ?? Infinity) ? known : next;
  return { ...shorter, lower_bound: Math.max(known.lower_bound ?? 0, next.lower_bound ?? 0) };
}

/** @type {(work: Work) => Best | undefined} */
function bestOf({ best, revision }) {
  if (best?.revision !== revision) return undefined;
  if (best.stamp === STAMP) return best;
  if (isSettled(best.answer) || !best.answer.moves) return undefined;
  const { moves, target } = best.answer;
  return { ...best, stamp: STAMP, answer: { ...NOTHING_YET, moves, target, count: moves.length } };
}

/** @param {Work} work @param {(best: Best) => void} keep */
export function useSolution(work, keep) {
  const { puzzle, revision } = work;
  const best = bestOf(work);
  const [failure, setFailure] = useState({ revision: "", error: "" });
  const error = failure.revision === revision ? failure.error : undefined;
  const isPosed = work.leaflet
    ? Boolean(work.madeFrom)
    : !isSwap(puzzle) || targetsOf(puzzle).length > 0;
  const isWanted = isPosed && !best?.isOver && !error;
  const stop = useRef(() => {});
  const shown = useRef(/** @type {Solution} */ ({}));

  useEffect(() => {
    if (!isWanted) return;
    const drop = new AbortController();
    const isPatient = best?.isPatient;
    let [answer, reported] = [best?.answer ?? NOTHING_YET, best?.answer];
    /** @type {(isOver: boolean) => void} */
    function report(isOver) {
      if (drop.signal.aborted || (!isOver && answer === reported)) return;
      keep({ revision, stamp: STAMP, answer: (reported = answer), isOver, isPatient });
      if (isOver) drop.abort();
    }
    stop.current = () => report(true);
    const learn = (/** @type {Answer} */ next) => (answer = merged(answer, next));
    const search = () =>
      solve(puzzle, isPatient ? { timeLimit: PATIENT_SECONDS } : {}, {
        drop: drop.signal,
        onFound: learn,
        onBound: (lower_bound) => learn({ ...answer, lower_bound }),
      }).then(
        (last) => learn(last) && report(true),
        (cause) => {
          if (drop.signal.aborted) return;
          if (answer.count !== null) report(true);
          setFailure({ revision, error: messageOf(cause) });
        },
      );
    const wait = setTimeout(search, shown.current.puzzle ? MILLISECONDS.afterEdit : 0);
    const reports = setInterval(report, MILLISECONDS.betweenReports, false);
    return () => {
      clearTimeout(wait);
      clearInterval(reports);
      drop.abort();
    };
  }, [revision, isWanted]);

  const isStale = isWanted ? !best : !isPosed && Boolean(work.leaflet);
  const answer = error && best?.answer.count === null ? undefined : best?.answer;
  if (!isStale) shown.current = { puzzle, answer, error, isSearching: isWanted };
  return {
    solution: shown.current,
    isStale,
    stop: () => stop.current(),
    retry() {
      setFailure({ revision: "", error: "" });
      if (best) keep({ ...best, isOver: false, isPatient: true });
    },
  };
}
