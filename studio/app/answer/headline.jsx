// The answer in words: its count, how sure that is, and why.
import { useState } from "preact/hooks";

import { Message } from "../parts/message.jsx";
import { counted, isSwap } from "../puzzles.js";
import { allowsFlips } from "../rules.js";
import { isSettled } from "./solution.js";

/** @import { Solution } from "./solution.js" */

/** @type {(solution: Solution, playing: boolean) => [string, string]} */
function wording({ puzzle, answer, progress, fetching, error }, playing) {
  if (!puzzle) return ["Working…", ""];
  if (!answer)
    return error
      ? ["Something needs fixing", ""]
      : ["Choose a target", "Say what this grid should become."];
  if (answer.status === "impossible") return ["Impossible", "Proven: no plan exists."];
  const noun = isSwap(puzzle) ? (allowsFlips(puzzle) ? "move" : "swap") : "fold";
  const moves = (/** @type {number} */ count) => counted(count, noun);
  const { count, lower_bound } = progress ?? answer;
  if (answer.status === "optimal" && count !== null)
    return count === 0
      ? ["Already done", "It needs no move at all."]
      : [moves(count), playing ? "That is par. Can you match it?" : "Proven: no plan is shorter."];
  if (fetching)
    return [
      "Stopping…",
      `Fetching the best plan, of ${count}. That takes as long as finding it did.`,
    ];
  const bound = lower_bound ? `It needs at least ${moves(lower_bound)}.` : "";
  if (count === null) return [progress ? "Searching…" : "Stopped", `No plan yet. ${bound}`];
  return progress
    ? [`${moves(count)} so far`, `${bound} Looking for a shorter plan…`]
    : [`${moves(count)}, not proven`, `This is the best plan found. ${bound}`];
}

/** @param {{solution: Solution, playing: boolean, stale: boolean, onStop: () => void, onRetry: () => void}} props */
export function Headline({ solution, playing, stale, onStop, onRetry }) {
  const [headline, remark] = wording(solution, playing);
  const { answer, progress } = solution;
  const [asked, setAsked] = useState(false);
  const proof = answer?.status === "optimal" && answer.proof;
  return (
    <div class={`headline${stale ? " stale" : ""}`}>
      <div role="status" aria-busy={stale || Boolean(progress)}>
        <h2 id="headline">{headline}</h2>
        <p>
          {remark}{" "}
          {proof && (
            <button class="quiet" aria-expanded={asked} onClick={() => setAsked(!asked)}>
              Why?
            </button>
          )}
        </p>
        {proof && asked && (
          <p class="notice">
            {proof} {answer.certified && "A separate verifier has checked this."}
          </p>
        )}
      </div>
      {answer && !isSettled(answer) && (
        <button class="primary" onClick={progress ? onStop : onRetry}>
          {solution.fetching ? "Don’t wait" : progress ? "Stop" : "Search again"}
        </button>
      )}
    </div>
  );
}

/** @param {{solution: Solution, onOption: (name: string, value: unknown) => void}} props */
export function Reasons({ solution: { answer, progress, error }, onOption }) {
  return (
    <>
      {error && (
        <p class="notice fault" role="alert">
          <Message text={error} onOption={onOption} />
        </p>
      )}
      {answer?.reason && (
        <p class="notice" id="reason">
          <Message text={answer.reason} onOption={onOption} />
        </p>
      )}
      {answer?.notes?.map((note) => (
        <p class="notice">
          <Message text={note} onOption={onOption} />
        </p>
      ))}
      {answer?.moves && progress && progress.count !== answer.count && (
        <p class="soft">Shown is an earlier plan of {answer.count}. Stop to see the best one.</p>
      )}
    </>
  );
}
