// Shows an answer in the shared player, or as a picture when it is too large to play.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { mountPlayer } from "../../../web/player.js";
import { show, solveAfter } from "../engine/calls.js";
import { pictureAddress } from "../parts/files.js";
import { messageOf, plainText } from "../words.js";
import { inPlainWords, sceneOf } from "./scene.js";

/** @import { Answer, Move, Puzzle } from "../../module/api.js" */
/** @typedef {{mode: "watch" | "play", moves?: Move[], step?: number}} Position */

/** @type {(position: Position) => string} */
const positionText = ({ mode, moves = [], step = 0 }) => JSON.stringify([mode, moves, step]);

/** @param {{puzzle: Puzzle, answer: Answer, stack?: boolean, explaining: boolean, position: Position, onChange: (position: Position) => void}} props */
export function Stage({ puzzle, answer, stack, explaining, position, onChange }) {
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const player = useRef(/** @type {ReturnType<typeof mountPlayer> | null} */ (null));
  const hadFocus = useRef(false);
  // The last picture stays until the next is ready, so that nothing jumps.
  const [drawn, setDrawn] = useState(
    /** @type {{of?: Puzzle, scene?: any, picture?: string, error?: string}} */ ({}),
  );
  const tell = useRef(onChange);
  tell.current = drawn.of === puzzle ? onChange : () => {};
  // The player starts again where the position was changed from outside it, as by another tab.
  const known = useRef({ text: positionText(position), changes: 0 }).current;
  if (known.text !== positionText(position))
    Object.assign(known, { text: positionText(position), changes: known.changes + 1 });

  useEffect(() => {
    const over = new AbortController();
    const control = { drop: over.signal };
    async function draw() {
      const scene = await sceneOf(puzzle, answer, { stack }, control);
      const svg = scene ? "" : await show(puzzle, inPlainWords(answer), "svg", { stack }, control);
      setDrawn({ of: puzzle, scene, picture: svg && pictureAddress(svg) });
    }
    draw().catch(
      (error) => over.signal.aborted || setDrawn({ error: plainText(messageOf(error)) }),
    );
    return () => over.abort();
  }, [puzzle, answer.status, answer.count, stack]);

  useLayoutEffect(() => {
    const { scene, of } = drawn;
    if (!scene || !of || !container.current) return;
    let hint = new AbortController();
    const mounted = (player.current = mountPlayer(container.current, scene, {
      ...position,
      explaining,
      onChange(next) {
        known.text = positionText(next);
        tell.current(next);
      },
      solveAfter(made) {
        hint.abort();
        hint = new AbortController();
        return solveAfter(of, made, { drop: hint.signal });
      },
    }));
    if (hadFocus.current) mounted.focus();
    return () => {
      hint.abort();
      hadFocus.current = mounted.hasFocus();
      mounted.destroy();
      player.current = null;
    };
  }, [drawn, known.changes]);
  useLayoutEffect(() => player.current?.explain(explaining), [explaining]);

  return (
    <>
      <div ref={container} aria-busy={!drawn.error && drawn.of !== puzzle} />
      {drawn.error && <p class="notice fault">This could not be drawn. {drawn.error}</p>}
      {drawn.picture && (
        <details open={position.mode === "watch"}>
          <summary>This is too large to play. See a picture of the answer</summary>
          <img class="overview" src={drawn.picture} alt="The puzzle and its first moves" />
        </details>
      )}
    </>
  );
}
