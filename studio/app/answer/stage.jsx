// Shows an answer in the shared player, or as a picture when it is too large to play.
import { useEffect, useRef, useState } from "preact/hooks";

import { mountPlayer } from "../../../web/player.js";
import { show, solveAfter } from "../engine/calls.js";
import { pictureAddress } from "../parts/files.js";
import { messageOf, plainText } from "../words.js";

/** @import { Answer, Move, Puzzle } from "../../module/api.js" */
/** @typedef {{mode: "watch" | "play", moves?: Move[]}} Position */

/** @type {(answer: Answer) => Answer} For where options cannot be buttons. */
export const inPlainWords = (answer) => ({
  ...answer,
  reason: answer.reason && plainText(answer.reason),
  notes: answer.notes?.map(plainText),
});

/** @param {{puzzle: Puzzle, answer: Answer, stack?: boolean, position: Position, onChange: (position: Position) => void}} props */
export function Stage({ puzzle, answer, stack, position, onChange }) {
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const player = useRef(/** @type {ReturnType<typeof mountPlayer> | null} */ (null));
  const latest = useRef({ position, onChange });
  latest.current = { position, onChange };
  const [instead, setInstead] = useState(/** @type {{picture?: string, error?: string}} */ ({}));

  useEffect(() => {
    const over = new AbortController();
    let hint = new AbortController();
    const drawn = (/** @type {"scene" | "svg"} */ form) =>
      show(puzzle, inPlainWords(answer), form, { stack }, { drop: over.signal });
    /** @type {(next: typeof instead) => void} The last picture stays until now, so that nothing jumps. */
    const clear = (next) => {
      player.current?.destroy();
      player.current = null;
      setInstead(next);
    };
    async function draw() {
      const scene = JSON.parse(await drawn("scene"));
      if (!scene) return clear({ picture: pictureAddress(await drawn("svg")) });
      clear({});
      if (!container.current) return;
      player.current = mountPlayer(container.current, scene, {
        ...latest.current.position,
        onChange: (/** @type {Position} */ next) =>
          !over.signal.aborted && latest.current.onChange(next),
        solveAfter(/** @type {Move[]} */ made) {
          hint.abort();
          hint = new AbortController();
          return solveAfter(puzzle, made, { drop: hint.signal }).then(inPlainWords);
        },
      });
    }
    draw().catch((error) => !over.signal.aborted && clear({ error: plainText(messageOf(error)) }));
    return () => [over, hint].forEach((work) => work.abort());
  }, [puzzle, answer, stack]);
  useEffect(() => () => player.current?.destroy(), []);

  return (
    <>
      <div ref={container} />
      {instead.error && <p class="notice fault">This could not be drawn. {instead.error}</p>}
      {instead.picture && (
        <details open={position.mode === "watch"}>
          <summary>This is too large to play. See a picture of the answer</summary>
          <img class="overview" src={instead.picture} alt="The puzzle and its first moves" />
        </details>
      )}
    </>
  );
}
