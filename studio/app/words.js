// What the page calls the engine's targets and options. One that is missing here is still
// offered, under the engine's own name.
import { FENCE } from "./engine/lane.js";

/** @type {Record<string, string>} */
export const TARGETS = { chessboard: "A chessboard", prism: "The prism graph" };

/** @type {Record<string, string>} */
export const FORMATS = {
  pipes: "cells between | bars",
  rows: "one character a cell",
  csv: "commas between cells",
  tsv: "tabs between cells",
  semicolons: "semicolons between cells",
  spaces: "spaces between cells",
  sized: "a size line first",
  table: "no size line",
  literal: "lists in brackets",
  edges: "a list of edges",
  arcs: "a list of directed edges",
  map: "crease letters",
};

/** @type {Record<string, (value: string) => string>} */
const OPTIONS = {
  format: (value) => FORMATS[value] ?? `the ${value} format`,
  header: (value) => (value === "false" ? "no header row" : "a header row"),
  labels: (value) => (value === "false" ? "no row labels" : "row labels"),
  skip: (value) => `lines to skip: ${value}`,
  decimal: (value) => `decimal ${value}s`,
  frame: (value) => `pattern ${value}`,
  layers: (value) => `fold ${value} layers`,
  allowance: (value) => `an allowance of ${value}`,
  match_labels: () => "matching labels",
  digits: (value) => `rounding to ${value} digits`,
};

/** @type {Record<string, string>} Options whose value people type, by the name of their field. */
export const TYPED = {
  skip: "Lines to skip",
  tab: "Workbook sheet",
  frame: "Pattern number",
  graph: "Graph number",
};

/** @type {Record<string, string>} What the page calls the JSON fields that errors name. */
const FIELDS = {
  source: "The start",
  target: "The target",
  pages: "The pages",
  order: "The leaves",
  digits: "Rounding",
  along: "The links",
  sheet: "The paper size",
  finished: "The paper size",
  panels: "Panels across",
  allowance: "The allowance",
  bleed: "The bleed",
};

/** @type {(message: string) => string} With the place of its fault as the page shows it, counted from 1. */
const inPageTerms = (message) =>
  message
    .replace(
      /With a \S*time_limit\S*, the plan is shortened for that long/,
      "“Search again” shortens the plan until you stop it",
    )
    .replace(
      /^(width|height)s(?:\[(\d+)\](:)|: \1 (\d+))/,
      (_, size, item, colon = "", index) =>
        `The ${size} of ${size === "width" ? "column" : "row"} ${Number(item ?? index) + 1}${colon}`,
    )
    .replace(/^(\w+)(?:\[(\d+)\])?: /, (place, field, row) =>
      Object.hasOwn(FIELDS, field)
        ? `${FIELDS[field]}${row ? `, line ${Number(row) + 1}` : ""}: `
        : place,
    );

/** @typedef {{text: string, name?: string, value?: string | number | boolean}} Piece */

/** @type {(message: string) => Piece[]} A piece with a name is a setting that can be taken as it is. */
export const piecesOf = (message) =>
  inPageTerms(message)
    .split(FENCE)
    .map((text, index, all) => {
      if (index % 2 === 0) {
        const worded =
          index + 1 < all.length
            ? text.replace(/\bgive $/, "choose ").replace(/\bGive $/, "Choose ")
            : text;
        return {
          text: index
            ? worded
            : worded.replace(/^[a-z](?=[a-z ])(?!\S*\.\w)/, (first) => first.toUpperCase()),
        };
      }
      const [name, value] = text.split(/=(.*)/s);
      if (Object.hasOwn(TYPED, name) && /^[A-Z]*$/.test(value))
        return { text: `the setting “${TYPED[name]}”` };
      const plain = `${name.replaceAll("_", " ")} ${value}`.trim();
      return {
        text: Object.hasOwn(OPTIONS, name) ? OPTIONS[name](value) : plain,
        name,
        value: /^(|true|false)$/.test(value)
          ? value !== "false"
          : /^\d{1,9}$/.test(value)
            ? Number(value)
            : value,
      };
    });

/** @type {(message: string) => string} */
export const plainText = (message) =>
  piecesOf(message)
    .map(({ text }) => text)
    .join("");

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
