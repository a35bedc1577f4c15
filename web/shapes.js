// Builds SVG. Users' text only ever enters as a text node.

/** @typedef {{kind: string, row: number, column: number}} Mark */

/**
 * What the page needs of a puzzle. A scene is a state and, perhaps, a move that is `part` done.
 * @template State, Move
 * @typedef {object} Game
 * @property {State} start
 * @property {string} help
 * @property {(state: State, move: Move) => State | string} attempt
 * @property {(state: State) => boolean} isSolved
 * @property {(stage: Element, state: State, move: Move | null, part: number, marks: Mark[]) => void} draw
 * @property {(stage: Element, state: State, offer: (choices: {move: Move, words: string}[]) => void) => void} addHandles
 * @property {(picture: Element) => boolean} drawGoal False if there is none to draw.
 */

/** @type {(parent: Element, tag: string, attributes?: Record<string, string | number>) => SVGElement} */
export function shape(parent, tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/** @type {(parent: Element, text: string, x: number, y: number, room: number) => void} */
export function label(parent, text, x, y, room) {
  const letters = [...text];
  const shown = letters.length > 12 ? [...letters.slice(0, 11), "…"] : letters;
  // Browsers refuse very small font sizes, so the text is scaled instead.
  const scale = Math.min(0.45, (1.6 * room) / Math.max(1, shown.length)) / 20;
  shape(parent, "text", {
    class: "label",
    "font-size": 20,
    transform: `translate(${x} ${y}) scale(${scale})`,
  }).textContent = shown.join("");
}

/** @type {(parent: Element, name: string, act: () => void) => SVGElement} A button for mouse, touch and keyboard. */
export function handle(parent, name, act) {
  const group = shape(parent, "g", {
    class: "handle",
    role: "button",
    tabindex: 0,
    "aria-label": name,
  });
  group.addEventListener("click", act);
  group.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  });
  return group;
}
