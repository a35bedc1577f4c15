// Playing against par. A move counts at once; its animation is only for the eye.
import { button, counted, element, enable, prefersStill } from "./dom.js";
import { stillPicture } from "./stage.js";
import { eased } from "./watch.js";

const PLAYED_MOVE_MS = 500;

/** @typedef {{move?: unknown, least: number, proven: boolean}} Outlook The next move, and at least how many are left. */

/** @type {(table: import("./player.js").Table, options: import("./player.js").PlayerOptions, changed: () => void) => import("./player.js").Mode & Parameters<typeof import("./stage.js").makeStage>[0] & {made: () => any[], isWon: () => boolean, cancel: () => void}} */
export function playMode(
  { scene, game, plan, states, stage, say, counter, choices, marks },
  { moves = [], solveAfter, whenWon },
  changed,
) {
  /** @type {{state: unknown, move?: unknown, outlook?: Promise<Outlook | null>}[]} */
  const turns = [{ state: game.start }];
  for (const json of moves) {
    const { state } = turns[turns.length - 1];
    const move = game.read(json, state);
    const after = move && game.attempt(state, move);
    if (!after || after.refused) break;
    turns.push({ state: after, move });
  }
  const planned = plan.length > 0 ? states.map(game.fingerprint) : [];
  const now = () => turns[turns.length - 1];
  const made = () => turns.slice(1).map(({ move }) => game.write(move));
  const undo = button("Undo", () => rewind(turns.length - 1));
  const restart = button("Restart", () => rewind(1));
  const hint = button("Hint", giveHint);
  /** @type {string | null} */
  let picked = null;
  // `epoch` changes with all that the player does, so that a late answer is dropped.
  let [frame, epoch] = [0, 0];

  /** @type {(look?: import("./game.js").Look, move?: unknown) => void} */
  function draw(look = {}, move = null) {
    cancelAnimationFrame(frame);
    frame = 0;
    const atStart = turns.length === 1 ? marks() : [];
    stage.show(game.picture(now().state, move), { live: true, picked, marks: atStart, ...look });
  }

  function clearChoices() {
    epoch++;
    picked = null;
    if (choices.contains(document.activeElement)) stage.focus();
    choices.replaceChildren();
  }

  /** @type {() => Promise<Outlook | null>} */
  async function outlook() {
    const turn = now();
    const { state } = turn;
    const step = planned.indexOf(game.fingerprint(state));
    if (step >= 0 && step < plan.length)
      return {
        move: game.asPlayed(state, plan[step], states[step]),
        least: scene.par === null ? 1 : plan.length - step,
        proven: scene.par !== null,
      };
    if (scene.impossible) return { least: Infinity, proven: true };
    if (!solveAfter) return null;
    turn.outlook ??= Promise.resolve(made())
      .then(solveAfter)
      .then((answer) => {
        const move = answer.moves?.length ? game.read(answer.moves[0], state) : null;
        const legal = move && !game.attempt(state, move).refused;
        const impossible = answer.status === "impossible";
        return {
          move: legal ? game.asPlayed(state, move, state) : undefined,
          least: impossible ? Infinity : (answer.lower_bound ?? 1),
          proven: impossible || answer.status === "optimal",
        };
      })
      .catch(() => null);
    const found = await turn.outlook;
    if (!found?.proven) delete turn.outlook;
    return found;
  }

  /** @type {(least: number) => string} */
  function setback(least) {
    if (least === Infinity)
      return scene.impossible ? "" : "It cannot be finished from here. Undo to try another way.";
    return scene.par !== null && turns.length - 1 + least > scene.par
      ? "Par is out of reach now. Undo, or play on."
      : "";
  }

  async function report() {
    clearChoices();
    const [count, solved, asked] = [turns.length - 1, game.isSolved(now().state), epoch];
    counter(`${counted(count, game.noun)}${scene.par === null ? "" : `, par\u00a0${scene.par}`}`);
    enable(undo, count > 0);
    enable(restart, count > 0);
    enable(hint, !solved);
    if (solved && whenWon) choices.append(button(...whenWon, { class: "primary" }));
    if (solved)
      return say(
        `Solved in ${count}${scene.par === null ? "." : count === scene.par ? ": that is par!" : `: ${count - scene.par} over par.`}`,
        "won",
      );
    if (game.isStuck(now().state))
      return say(
        `${game.whyStuck?.(now().state) || `No ${game.noun} is left to make.`}${count > 0 ? " Undo to try another way." : ""}`,
        "warning",
      );
    const tell = (/** @type {string} */ news) => say(news || game.help, news && "warning");
    tell(setback(1));
    const found = count > 0 && (await outlook());
    if (found && asked === epoch) tell(setback(found.least));
  }

  async function giveHint() {
    clearChoices();
    draw();
    say("Looking for the best move…");
    const asked = epoch;
    const found = await outlook();
    if (asked !== epoch) return;
    if (found?.least === Infinity)
      return say(
        setback(Infinity) || "This puzzle cannot be solved, so there is no hint.",
        "warning",
      );
    if (!found?.move)
      return say(
        solveAfter ? "No hint was found this time. Try again, or undo." : wayBack(),
        "warning",
      );
    const { move, least, proven } = found;
    say(
      `${game.words(now().state, move)}. ${proven ? `You need ${least} more.` : "It may not be the shortest way."}`,
    );
    choices.append(button("Make this move", () => make(move), { class: "primary" }));
    draw({ pointing: true }, move);
  }

  function wayBack() {
    const away = [...turns]
      .reverse()
      .findIndex(({ state }) => planned.includes(game.fingerprint(state)));
    return away < 0
      ? "This page has no plan to take a hint from."
      : `This page knows only one plan. Undo ${counted(away, game.noun)} to get back to it for a hint.`;
  }

  /** @type {(move: unknown, isStill?: boolean) => void} */
  function make(move, isStill = prefersStill()) {
    const before = now().state;
    const after = game.attempt(before, move);
    if (after.refused) {
      clearChoices();
      say(after.refused, "warning");
      return draw({ marks: after.marks });
    }
    turns.push({ state: after, move });
    changed();
    report();
    draw();
    if (isStill) return;
    const [picture, start] = [game.picture(before, move), performance.now()];
    const tick = () => {
      const part = (performance.now() - start) / PLAYED_MOVE_MS;
      if (part >= 1) return draw();
      stage.show(picture, { live: true, part: Math.max(1e-6, eased(part)) });
      frame = requestAnimationFrame(tick);
    };
    tick();
  }

  function refresh() {
    report();
    draw();
  }

  /** @type {(length: number) => void} */
  function rewind(length) {
    turns.length = length;
    changed();
    refresh();
  }

  return {
    controls: scene.puzzleOnly ? [undo, restart] : [undo, restart, hint],
    details: [],
    made,
    isWon: () => game.isSolved(now().state),
    enter: refresh,
    cancel: refresh,
    leave() {
      cancelAnimationFrame(frame);
      frame = 0;
      clearChoices();
    },
    print: () => [
      element("div", {}, stillPicture(game.picture(now().state, null), [600, 600], {})),
    ],
    // An animation shows the position before its move, so it ends before the next one is read.
    touch: () => frame && draw(),
    drop(id, onto) {
      const { state } = now();
      const [move] = onto && !game.isSolved(state) ? game.choose(state, id, onto).moves : [];
      if (move) make(move, true);
      else refresh();
    },
    pick(id) {
      if (id === null || game.isSolved(now().state)) return refresh();
      const { state } = now();
      const choice = game.choose(state, picked, id);
      if (choice.moves.length === 1) return make(choice.moves[0]);
      if (!choice.picked) return refresh();
      clearChoices();
      picked = choice.picked;
      say(choice.prompt ?? "");
      draw();
      const offers = choice.moves.map((move) => button(game.words(state, move), () => make(move)));
      choices.append(...offers);
      offers[0]?.focus();
    },
  };
}
