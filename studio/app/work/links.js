// Work as a link. Beside a JSON puzzle's own fields it has a `title`, and a set has only `levels`.
import { normalised, pack, unpack } from "../engine/calls.js";

/** @import { Opening, Work } from "./work.js" */

export const MOST_LEVELS = 50;

/** A link made in a file would name a place on this device, which is no use to anyone else. */
export const hostedAddress = () =>
  /^https?:$/.test(location.protocol) ? location.href.split("#")[0] : "";

/** @type {(work: Work) => Promise<string>} Without an address, it is a code to paste. */
export const linkTo = ({ title, puzzle, levels }) =>
  pack({ ...(levels ? { levels } : puzzle), title }, hostedAddress());

/** @type {(link: string) => Promise<Opening>} */
export async function openingOf(link) {
  const json = await unpack(link);
  /** @type {{title?: unknown, levels?: unknown, spots?: any}} */
  const { title, levels, spots } =
    (await Promise.resolve(json)
      .then(JSON.parse)
      .catch(() => null)) ?? {};
  const named = {
    title: typeof title === "string" && title ? title : "Shared puzzle",
    mode: /** @type {const} */ ("play"),
  };
  if (!Array.isArray(levels))
    return { ...named, puzzle: { ...(await normalised(json)), ...(spots && { spots }) } };
  if (levels.length === 0 || levels.length > MOST_LEVELS)
    throw new Error(`A set has from 1 to ${MOST_LEVELS} levels.`);
  const puzzles = await Promise.all(levels.map((level) => normalised(JSON.stringify(level))));
  return { ...named, puzzle: puzzles[0], levels: puzzles };
}
