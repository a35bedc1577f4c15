// The player that the drawn page and the studio share. It needs theme.css and player.css.
import { button, element } from "./dom.js";
import { foldGame } from "./fold_game.js";
import { playMode } from "./play.js";
import { makeStage } from "./stage.js";
import { swapGame } from "./swap_game.js";
import { watchMode } from "./watch.js";

/** @typedef {"watch" | "play"} ModeName */

/**
 * Moves and answers are those of JSON format 1.
 * @typedef {object} PlayerOptions
 * @property {ModeName} [mode]
 * @property {any[]} [moves] A game to restore, up to its first move that cannot be made.
 * @property {(made: any[]) => Promise<{status: string, moves: any[] | null, lower_bound: number | null}>} [solveAfter]
 * @property {number} [step] How far the plan has been watched.
 * @property {boolean} [explaining] Mark what the proof speaks of.
 * @property {[string, () => void]} [whenWon] A button to offer then: its words, and what it does.
 * @property {(now: {mode: ModeName, moves: any[], step: number}, isWon: boolean) => void} [onChange]
 */

/**
 * What both modes work with.
 * @typedef {object} Table
 * @property {any} scene
 * @property {import("./game.js").Game<any, any>} game
 * @property {unknown[]} plan
 * @property {unknown[]} states Before each move of the plan, and after the last.
 * @property {ReturnType<typeof makeStage>} stage
 * @property {HTMLElement} choices
 * @property {(text: string, tone?: string) => void} say
 * @property {(text: string) => void} counter
 * @property {() => import("./game.js").Mark[]} marks Those to show on the start.
 */

/** @typedef {{controls: Node[], details: Node[], enter: () => void, leave: () => void, print: () => Node[]}} Mode */

/** @type {(container: Element, scene: any, options?: PlayerOptions) => {explain: (isOn: boolean) => void, hasFocus: () => boolean, focus: () => void, destroy: () => void}} The scene is from `to_scene`. */
export function mountPlayer(container, scene, options = {}) {
  /** @type {Table["game"]} */
  const game = scene.kind === "swaps" ? swapGame(scene) : foldGame(scene);
  const states = [game.start];
  const plan = scene.plan.map((/** @type {unknown} */ json) => {
    const move = game.read(json, states.at(-1));
    states.push(game.attempt(states.at(-1), move));
    return move;
  });
  const part = (/** @type {string} */ name, /** @type {Node[]} */ ...children) =>
    element("div", { class: `player-${name}` }, ...children);
  const [count, choices, controls, details, printed] = [
    "count",
    "choices",
    "controls",
    "details",
    "printed",
  ].map((name) => part(name));
  const status = element("p", { class: "player-status", role: "status" });
  const stage = makeStage({
    touch: () => modes.play.touch(),
    pick: (id) => modes.play.pick(id),
    drop: (id, onto) => modes.play.drop(id, onto),
  });
  let { explaining = false } = options;
  /** @type {Table} */
  const table = {
    scene,
    game,
    plan,
    states,
    stage,
    choices,
    marks: () => (scene.impossible || explaining ? scene.marks : []),
    say(text, tone = "") {
      if (status.textContent !== text) status.textContent = text;
      root.dataset.tone = status.dataset.tone = tone;
    },
    counter(text) {
      if (count.textContent !== text) count.textContent = text;
    },
  };
  let mode = options.mode ?? "watch";
  const changed = () =>
    options.onChange?.(
      { mode, moves: modes.play.made(), step: modes.watch.step() },
      modes.play.isWon(),
    );
  const modes = {
    watch: watchMode(table, options, changed),
    play: playMode(table, options, changed),
  };
  const switches = Object.entries({ watch: "Watch", play: "Play" }).map(([name, words]) =>
    button(
      words,
      () => {
        setMode(/** @type {ModeName} */ (name));
        changed();
      },
      { value: name },
    ),
  );
  const root = element(
    "div",
    { class: "player" },
    part(
      "layout",
      part(
        "bar",
        ...(scene.puzzleOnly
          ? []
          : [
              element(
                "div",
                { class: "segmented", role: "group", "aria-label": "Mode" },
                ...switches,
              ),
            ]),
        count,
        stage.zoomer,
      ),
      stage.node,
      part("message", status, choices),
      controls,
      part("key", ...game.key),
      ...game.legend,
      printed,
      details,
    ),
  );

  /** @type {(wanted: ModeName) => void} */
  function setMode(wanted) {
    modes[mode].leave();
    root.dataset.mode = mode = wanted;
    for (const control of switches)
      control.setAttribute("aria-pressed", String(control.value === mode));
    controls.replaceChildren(...modes[mode].controls);
    details.replaceChildren(...modes[mode].details);
    printed.replaceChildren();
    modes[mode].enter();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("beforeprint", () => printed.replaceChildren(...modes[mode].print()), {
    signal,
  });
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && mode === "play" && modes.play.cancel(),
    { signal },
  );
  container.append(root);
  setMode(mode);

  return {
    explain(isOn) {
      explaining = isOn;
      modes[mode].enter();
    },
    hasFocus: () => root.contains(document.activeElement),
    focus: stage.focus,
    destroy() {
      modes[mode].leave();
      listening.abort();
      stage.destroy();
      root.remove();
    },
  };
}
