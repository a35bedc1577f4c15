// The two modes of the page: watching the plan, and playing against par.
import { foldGame } from "./fold_game.js";
import { swapGame } from "./swap_game.js";

const byId = (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));
const data = JSON.parse(byId("data").textContent ?? "");
/** @type {import("./shapes.js").Game<any, any>} */
const game = data.kind === "swaps" ? swapGame(data) : foldGame(data);
/** @type {{move: unknown, words: string}[]} */
const plan = data.plan;
const stage = byId("stage");
const MILLISECONDS_A_MOVE = 700;

const planStates = [game.start];
for (const { move } of plan) planStates.push(game.attempt(planStates.at(-1), move));
const played = [game.start];
let position = 0;
let frame = 0;
let running = false;

/** @type {(text: string, refused?: boolean) => void} */
function say(text, refused = false) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("status").classList.toggle("refused", refused);
}

/** @type {(state: unknown, move?: unknown, part?: number) => void} */
function draw(state, move = null, part = 0) {
  stage.replaceChildren();
  byId("choices").replaceChildren();
  game.draw(
    stage,
    state,
    move,
    (1 - Math.cos(Math.PI * part)) / 2,
    state === game.start && part === 0 ? data.marks : [],
  );
}

/** @type {(from: number, to: number, show: (at: number) => void, done?: () => void) => void} With reduced motion, whole moves only. */
function animate(from, to, show, done = () => {}) {
  cancelAnimationFrame(frame);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const start = performance.now();
  const tick = () => {
    const elapsed = (performance.now() - start) / MILLISECONDS_A_MOVE;
    const travelled = still ? Math.floor(elapsed) + 1 : elapsed;
    if (travelled >= Math.abs(to - from)) {
      show(to);
      done();
    } else {
      show(still ? Math.floor(from) + travelled : from + Math.sign(to - from) * travelled);
      frame = requestAnimationFrame(tick);
    }
  };
  tick();
}

/** @type {(at: number) => void} */
function showPlanAt(at) {
  position = at;
  const step = Math.floor(at);
  draw(planStates[step], plan[step]?.move, at - step);
  byId("scrub").value = String(at);
  byId("counter").textContent = `${step} of ${plan.length}`;
  byId("back").disabled = at === 0;
  byId("next").disabled = at === plan.length;
  if (step < plan.length) say(`${step + 1}. ${plan[step].words}.`);
  else
    say(
      game.isSolved(planStates[step])
        ? "Done."
        : "There is no plan to watch, but you can try for yourself.",
    );
}

/** @type {(run: boolean) => void} */
function setRunning(run) {
  cancelAnimationFrame(frame);
  running = run;
  byId("run").textContent = run ? "Pause" : "Run";
  if (run)
    animate(position === plan.length ? 0 : position, plan.length, showPlanAt, () =>
      setRunning(false),
    );
}

/** @type {(to: number) => void} */
function stepTo(to) {
  setRunning(false);
  animate(position, to, showPlanAt);
}

function showPlay() {
  cancelAnimationFrame(frame);
  const moves = played.length - 1;
  draw(played[moves]);
  byId("counter").textContent = `Moves: ${moves}${data.par === null ? "" : `, par ${data.par}`}`;
  byId("undo").disabled = byId("restart").disabled = moves === 0;
  if (!game.isSolved(played[moves])) {
    game.addHandles(stage, played[moves], offer);
    say(game.help);
  } else if (data.par === null) {
    say(`Solved in ${moves}.`);
  } else {
    say(
      `Solved in ${moves}: ${moves === data.par ? "that is par" : `${moves - data.par} over par`}.`,
    );
  }
}

/** @type {(move: unknown) => void} */
function make(move) {
  const before = played.at(-1);
  const after = game.attempt(before, move);
  if (typeof after === "string") return say(after, true);
  const focused = document.activeElement?.getAttribute("aria-label");
  played.push(after);
  animate(
    0,
    1,
    (part) => draw(before, move, part),
    () => {
      showPlay();
      // The handles were made anew, and a keyboard user must not lose their place.
      const handles = [...stage.querySelectorAll(".handle")];
      const same = handles.find((button) => button.getAttribute("aria-label") === focused);
      /** @type {SVGElement | undefined} */ (same ?? handles[0])?.focus({ preventScroll: true });
    },
  );
}

/** @type {(choices: {move: unknown, words: string}[]) => void} */
function offer(choices) {
  if (choices.length === 1) return make(choices[0].move);
  say("Which part moves?");
  const buttons = choices.map(({ move, words }) =>
    Object.assign(document.createElement("button"), {
      textContent: words,
      onclick: () => make(move),
    }),
  );
  byId("choices").replaceChildren(...buttons);
  buttons[0].focus({ preventScroll: true });
}

/** @type {(playing: boolean) => void} */
function setMode(playing) {
  setRunning(false);
  byId("play").setAttribute("aria-pressed", String(playing));
  byId("watch").setAttribute("aria-pressed", String(!playing));
  byId("play-controls").hidden = !playing;
  byId("watch-controls").hidden = playing || plan.length === 0;
  if (playing) showPlay();
  else showPlanAt(position);
}

/** @type {(length: number) => void} */
function rewind(length) {
  played.length = Math.max(1, length);
  showPlay();
}

byId("headline").textContent = data.headline;
byId("goal").hidden = !game.drawGoal(byId("goal-picture"));
byId("scrub").max = String(plan.length);
byId("scrub").oninput = () => {
  setRunning(false);
  showPlanAt(Number(byId("scrub").value));
};
byId("watch").onclick = () => setMode(false);
byId("play").onclick = () => setMode(true);
byId("run").onclick = () => setRunning(!running);
byId("next").onclick = () => stepTo(Math.floor(position) + 1);
byId("back").onclick = () => stepTo(Math.ceil(position) - 1);
byId("undo").onclick = () => rewind(played.length - 1);
byId("restart").onclick = () => rewind(1);
setMode(false);
