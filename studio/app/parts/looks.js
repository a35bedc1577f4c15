// How cells and creases look in the editors: as in the player.
import { cellLooks, CREASES as STROKES, WILD_LOOK } from "../../../web/looks.js";

/** @type {(symbols: string[]) => Record<string, {style: Record<string, string>, text: string}>} */
export const swatchesOf = (symbols) =>
  Object.fromEntries(
    cellLooks(symbols).map(({ fill, ink, text }, i) => [
      symbols[i],
      { style: { "--tint": fill, "--lettering": ink }, text },
    ]),
  );

export const WILD_SWATCH = {
  "--tint": `repeating-linear-gradient(135deg, ${WILD_LOOK.fill} 0 8px, ${WILD_LOOK.stripe} 0 9.5px)`,
  "--lettering": "#1b1b1f",
};

/** @type {(stroke: {colour: string, dash: number[]}) => Record<string, string>} */
const styleOf = ({ colour, dash }) => ({ stroke: colour, strokeDasharray: dash.join(" ") });

/** @type {Record<string, {name: string, next: string, meaning: string, style: Record<string, string>}>} A tap gives the next. */
export const CREASES = {
  u: { name: "valley", next: "d", meaning: "folds toward you", style: styleOf(STROKES.valley) },
  d: { name: "mountain", next: "?", meaning: "folds away", style: styleOf(STROKES.mountain) },
  "?": { name: "open", next: "u", meaning: "either way", style: styleOf(STROKES.open) },
};
