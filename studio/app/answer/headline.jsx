// The answer in words: its count, how sure that is, and why.
import { Message } from "../parts/message.jsx";
import { counted, isSwap } from "../puzzles.js";
import { allowsFlips } from "../rules.js";
import { isSettled } from "./solution.js";

/** @import { Solution } from "./solution.js" */

/** @type {(solution: Solution, isPlaying: boolean) => [string, string]} */
function wording({ puzzle, answer, isSearching, error }, isPlaying) {
  if (!puzzle) return ["Working…", ""];
  if (!answer)
    return error
      ? ["Something needs fixing", ""]
      : ["Choose a target", "Say what this grid should become."];
  if (answer.status === "impossible")
    return [
      "Impossible",
      answer.certified ? "Proven, and checked by a separate verifier." : "Proven: no plan exists.",
    ];
  const noun = isSwap(puzzle) ? (allowsFlips(puzzle) ? "move" : "swap") : "fold";
  const moves = (/** @type {number} */ count) => counted(count, noun);
  const { count, lower_bound } = answer;
  if (answer.status === "optimal" && count !== null)
    return count === 0
      ? ["Already done", "It needs no move at all."]
      : [
          moves(count),
          isPlaying ? "That is par. Can you match it?" : "Proven: no plan is shorter.",
        ];
  const bound = lower_bound ? `It needs at least ${moves(lower_bound)}.` : "";
  if (count === null) return [isSearching ? "Searching…" : "Stopped", `No plan yet. ${bound}`];
  return isSearching
    ? [`${moves(count)} so far`, `${bound} Looking for a shorter plan…`]
    : [`${moves(count)}, not proven`, `This is the best plan found. ${bound}`];
}

/**
 * @param {ReturnType<typeof import("./solution.js").useSolution> & {
 *   isPlaying: boolean, isExplaining: boolean, onExplain: (isOn: boolean) => void,
 *   onOption: (name: string, value: unknown) => void}} props
 */
export function Headline({
  solution,
  isStale,
  stop,
  retry,
  isPlaying,
  isExplaining,
  onExplain,
  onOption,
}) {
  const [headline, remark] = wording(solution, isPlaying);
  const { answer, isSearching, error } = solution;
  const proof = answer?.status === "optimal" && answer.count !== 0 && answer.proof;
  const isOpen = answer && !isSettled(answer);
  return (
    <div class={isStale ? "headline stale" : "headline"}>
      <div class="grows" role="status" aria-busy={isStale || Boolean(isSearching)}>
        <h2 id="headline">{headline}</h2>
        <p>
          {remark}{" "}
          {proof && (
            <button
              class="quiet"
              aria-expanded={isExplaining}
              onClick={() => onExplain(!isExplaining)}
            >
              Why?
            </button>
          )}
        </p>
        {isOpen && answer.count !== null && (
          <progress
            aria-label="The proven bound, out of the best plan"
            max={answer.count}
            value={answer.lower_bound ?? 0}
          />
        )}
        {proof && isExplaining && (
          <p class="notice">
            {proof}{" "}
            {answer.certified && <b class="checked">✓ A separate verifier has checked this.</b>}
          </p>
        )}
        {answer?.reason && (
          <p class="notice" id="reason">
            <Message text={answer.reason} onOption={onOption} />
          </p>
        )}
        {error && (
          <p class="notice fault">
            <Message text={error} onOption={onOption} />
          </p>
        )}
      </div>
      {isOpen && (
        <button class="primary" onClick={isSearching ? stop : retry}>
          {isSearching ? "Stop" : "Search again"}
        </button>
      )}
    </div>
  );
}
