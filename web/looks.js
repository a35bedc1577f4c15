// How cells, creases and labels look, for the player and for any editor beside it.
// src/render/cell_looks.cpp does the same for SVG.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{fill: string, ink: string, text: string}} CellLook The text is empty where the fill says it all. */

const DARK_INK = "#1b1b1f";
const SHADES = ["#fff", "#3b4252", "#fbe8a6", "#9cc9ea", "#d99ab8", "#62b39b"];
/** Emoji that are a colour. The square comes first. */
const SWATCHES = [
  ["🟥🔴❤", "#dd2e44"],
  ["🟧🟠🧡", "#f4900c"],
  ["🟨🟡💛", "#fdcb58"],
  ["🟩🟢💚", "#78b159"],
  ["🟦🔵💙", "#55acee"],
  ["🟪🟣💜", "#aa8ed6"],
  ["🟫🟤🤎", "#c1694f"],
  ["⬛⚫🖤", "#31373d"],
  ["⬜⚪🤍", "#fff"],
];

/** Paper keeps its colours in the dark theme, and so does what is drawn on it. */
export const PAPER = {
  front: "#fffdf5",
  back: "#cfdbe8",
  edge: "#4a4a55",
  text: "#62626b",
  number: DARK_INK,
  mark: "#ffd84d",
  action: "#c2410c",
};
/** Origami's notation, and dots for a crease that may go either way. */
export const CREASES = {
  valley: { colour: "#1d5fb8", dash: [7, 4] },
  mountain: { colour: "#b3261e", dash: [10, 3, 2, 3] },
  open: { colour: "#7a7a85", dash: [2, 3] },
};

/** @type {(text: string) => boolean} The library writes an empty cell as NA. */
export const isBlank = (text) => text === "" || text === "NA";

/** @type {(text: string) => boolean} Among letters, these are the gaps between the words. */
export const isGap = (text) => isBlank(text) || text === "⬛";

/** @type {(texts: string[], blank?: number) => CellLook[]} One for each value; the blank one is white. */
export function cellLooks(texts, blank = Math.max(0, texts.indexOf("0"))) {
  const isLightAndDark =
    texts.every((text) => /^[01]$/.test(text)) || texts.every((text) => /^[#.]$/.test(text));
  return texts.map((text, symbol) => {
    if (/^#[\da-f]{6}$/i.test(text)) return { fill: text, ink: DARK_INK, text: "" };
    const bare = text.replace(/\ufe0f$/, "");
    const [emoji, fill] = SWATCHES.find(([group]) => [...group].includes(bare)) ?? [];
    if (emoji && fill)
      return {
        fill,
        ink: emoji[0] === "⬛" ? "#fff" : DARK_INK,
        text: emoji.startsWith(bare) ? "" : text,
      };
    const rank = (symbol + texts.length - blank) % texts.length;
    // Where shades must repeat they tell little, and dark cells would only distract.
    const repeated = rank && 2 + ((rank - 1) % (SHADES.length - 2));
    const isEmoji = /^[\u{1f000}-\u{1ffff}]/u.test(text);
    const shade = isEmoji ? 0 : texts.length > SHADES.length ? repeated : rank;
    return {
      fill: SHADES[shade],
      ink: shade === 1 ? "#fff" : DARK_INK,
      text: isLightAndDark || isBlank(text) ? "" : text,
    };
  });
}

/** A target's cell that matches anything is striped. */
export const WILD_LOOK = { fill: "#e9e9ee", stripe: "#8d8d96" };

/** @type {(pen: Pen, x: number, y: number, side: number) => void} */
export function drawWild(pen, x, y, side) {
  pen.fillStyle = WILD_LOOK.fill;
  pen.fillRect(x, y, side, side);
  pen.beginPath();
  for (const sum of [0.5 * side, side, 1.5 * side]) {
    const [low, high] = [Math.max(0, sum - side), Math.min(side, sum)];
    pen.moveTo(x + low, y + high);
    pen.lineTo(x + high, y + low);
  }
  pen.strokeStyle = WILD_LOOK.stripe;
  pen.lineWidth = side / 20;
  pen.stroke();
}

/** @type {(labels: string[], room: number) => string[]} Each keeps the part that tells it from the others. */
export function shortened(labels, room) {
  const spelt = labels.map((label) => [...label]);
  return spelt.map((letters, k) => {
    if (letters.length <= room) return labels[k];
    const differs = Math.max(
      ...spelt.map((other) =>
        [...letters, ""].findIndex((letter, i) => letter !== (other[i] ?? "")),
      ),
    );
    const part = (/** @type {number} */ from, /** @type {number} */ count) =>
      letters.slice(from, from + count).join("");
    const tail = room - 3;
    if (differs < room - 1) return `${part(0, room - 1)}…`;
    if (differs + tail >= letters.length)
      return `${part(0, 2)}…${part(letters.length - tail, tail)}`;
    return `…${part(differs, room - 2)}…`;
  });
}

/** @type {(pen: Pen, size: number, weight?: number) => void} */
export function setFont(pen, size, weight = 500) {
  pen.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/** @type {(pen: Pen, points: number[][]) => void} */
export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** @type {(pen: Pen, points: number[][], colour: string, width: number, dash?: number[]) => void} */
export function strokeThrough(pen, points, colour, width, dash = []) {
  trace(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(pen: Pen, from: number[], via: number[], to: number[], colour: string, hollow?: boolean) => void} */
export function drawArrow(pen, from, via, to, colour, hollow = false) {
  pen.strokeStyle = colour;
  pen.lineWidth = 2.5;
  pen.setLineDash(hollow ? [3, 4] : []);
  trace(pen, [from]);
  pen.quadraticCurveTo(via[0], via[1], to[0], to[1]);
  pen.stroke();
  pen.setLineDash([]);
  const angle = Math.atan2(to[1] - via[1], to[0] - via[0]);
  trace(pen, [
    to,
    ...[0.45, -0.45].map((turn) => [
      to[0] - 10 * Math.cos(angle + turn),
      to[1] - 10 * Math.sin(angle + turn),
    ]),
  ]);
  pen.closePath();
  pen.fillStyle = hollow ? "#fff" : colour;
  pen.fill();
  pen.stroke();
}

/** @type {(pen: Pen, box: number[], inks: import("./stage.js").Inks, state: {chosen: boolean, hovered: boolean, live: boolean}) => void} Leaves the fill set for the tab's text. */
export function drawTab(pen, [x, y, width, height], inks, { chosen, hovered, live }) {
  if (chosen || live) {
    pen.fillStyle = chosen ? inks.accent : hovered ? inks.line : inks.control;
    pen.beginPath();
    pen.roundRect(x + 1, y + 1, width - 2, height - 2, 6);
    pen.fill();
  }
  pen.fillStyle = chosen ? inks.page : live ? inks.ink : inks.soft;
}

/** @type {(pen: Pen, from: number[], to: number[], colour: string, dash: number[]) => void} Hairlines where there are thousands, since they are far quicker. */
export function drawCrease(pen, from, to, colour, dash) {
  if (dash.length > 0) return strokeThrough(pen, [from, to], colour, 1.6, dash);
  trace(pen, [from, to]);
  pen.strokeStyle = colour;
  pen.lineWidth = 1;
  pen.stroke();
}
