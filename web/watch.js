// Watching the plan. Presses move a goal, and the picture chases it, so that each one counts.
import { button, element, enable, prefersStill } from "./dom.js";
import { stillPicture } from "./stage.js";

const WATCHED_MOVE_MS = 900;
/** Run rests before each move, for its words to be read. */
const READING_MS = 1600;
const MOST_PRINTED_PICTURES = 40;

/** @type {(part: number) => number} */
export const eased = (part) => (1 - Math.cos(Math.PI * part)) / 2;

/** @type {(scene: any) => Node[]} */
function stackList({ stack = [], first }) {
  const leaves = stack.map(
    (/** @type {import("./fold_picture.js").Leaf} */ { row, column, frontUp, pages }) =>
      element(
        "li",
        {},
        `Panel ${row + first},${column + first}, ${frontUp ? "front" : "back"} up${pages ? `: page ${pages[0]} on the front, ${pages[1]} on the back` : ""}`,
      ),
  );
  return leaves.length === 0
    ? []
    : [
        element("p", {}, "The finished stack, from page 1 on"),
        element("ol", { class: "player-stack", tabindex: "0", "aria-label": "Stack" }, ...leaves),
      ];
}

/** @type {(table: import("./player.js").Table, options: import("./player.js").PlayerOptions, changed: () => void) => import("./player.js").Mode & {step: () => number}} */
export function watchMode(
  { scene, game, plan, states, stage, say, counter, marks },
  options,
  changed,
) {
  // Paper with sizes is folded by measure, which the library words in the sheet's own unit.
  /** @type {string[]} */
  const words =
    (scene.sized?.includes(true) && scene.steps) ||
    plan.map((move, step) => game.words(states[step], move));
  const back = button("Back", () => stepTo(Math.ceil(running ? position : goal) - 1));
  const next = button("Next", () => stepTo(Math.floor(running ? position : goal) + 1), {
    class: "primary",
  });
  const run = button("Run", () => (running ? stepTo(Math.ceil(position)) : startRun()));
  const slider = element("input", {
    type: "range",
    min: "0",
    max: String(plan.length),
    step: "any",
    "aria-label": "Step",
  });
  const steps = words.map((text) => element("li", {}, text));
  let [position, goal, running, frame, timer] = [0, options.step ?? 0, false, 0, 0];
  let current = { step: -1, picture: game.picture(states[0], null) };

  function draw() {
    const step = Math.floor(position);
    if (current.step !== step) {
      steps[current.step]?.removeAttribute("aria-current");
      steps[step]?.setAttribute("aria-current", "step");
      current = { step, picture: game.picture(states[step], plan[step] ?? null) };
    }
    slider.value = String(position);
    slider.setAttribute("aria-valuetext", `${step} of ${plan.length} done`);
    counter(plan.length > 0 ? `${step} of ${plan.length}` : "");
    enable(back, goal > 0);
    enable(next, goal < plan.length || running);
    if (step < plan.length) say(`${step + 1}. ${words[step]}.`);
    else if (game.isSolved(states[step])) say("Done.", "won");
    else
      say(
        `${scene.marks.length > 0 ? "The fault is marked in yellow." : "There is no plan to watch."} You can still try it in Play.`,
      );
    stage.show(current.picture, {
      part: eased(position - step),
      pointing: true,
      planned: true,
      marks: position === 0 ? marks() : [],
    });
  }

  /** @type {(to: number, done?: () => void) => void} */
  function travel(to, done) {
    const last = goal;
    goal = Math.max(0, Math.min(plan.length, to));
    if (Math.floor(goal) !== Math.floor(last)) changed();
    const [from, start] = [position, performance.now()];
    const duration = prefersStill() ? 0 : WATCHED_MOVE_MS * Math.min(1.5, Math.abs(goal - from));
    const tick = () => {
      const elapsed = performance.now() - start;
      position = elapsed >= duration ? goal : from + ((goal - from) * elapsed) / duration;
      draw();
      if (position === goal) done?.();
      else frame = requestAnimationFrame(tick);
    };
    tick();
  }

  function stop() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    running = false;
    run.textContent = "Run";
  }

  /** @type {(to: number) => void} */
  function stepTo(to) {
    stop();
    travel(to);
  }

  /** @type {(to: number) => void} */
  function jumpTo(to) {
    stepTo((position = Math.max(0, Math.min(plan.length, to))));
  }

  function startRun() {
    jumpTo(position === plan.length ? 0 : position);
    running = true;
    run.textContent = "Pause";
    const onward = () =>
      travel(Math.floor(position) + 1, () =>
        position === plan.length
          ? stepTo(position)
          : (timer = window.setTimeout(onward, READING_MS)),
      );
    timer = window.setTimeout(onward, READING_MS / 4);
  }

  slider.oninput = () => jumpTo(Number(slider.value));
  slider.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    stepTo((step > 0 ? Math.floor(goal) : Math.ceil(goal)) + step);
  };

  const list = element(
    "ol",
    { class: "player-steps", tabindex: "0", "aria-label": "Steps" },
    ...steps,
  );
  return {
    controls: plan.length > 0 ? [back, next, run, slider] : [],
    details: [...(plan.length > 0 ? [list] : []), ...stackList(scene)],
    step: () => Math.floor(goal),
    enter: () => jumpTo(goal),
    leave: stop,
    print() {
      steps.slice(0, MOST_PRINTED_PICTURES).forEach((item, step) =>
        item.replaceChildren(
          words[step],
          stillPicture(game.picture(states[step], plan[step]), [300, 260], {
            pointing: true,
            planned: true,
          }),
        ),
      );
      return plan.length > 0
        ? []
        : [stillPicture(current.picture, [600, 600], { marks: scene.marks })];
    },
  };
}
