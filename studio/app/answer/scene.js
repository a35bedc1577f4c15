// What the player is told of a puzzle, in the studio and in the pages that it saves.
import { cellLooks } from "../../../web/looks.js";
import { show, solveLevel } from "../engine/calls.js";
import { spotsOf } from "../graphs.js";
import { cellsOf, isSwap, symbolsOf } from "../puzzles.js";
import { plainText } from "../words.js";

/** @import { Answer, Puzzle } from "../../module/api.js" */
/** @import { Control } from "../engine/lane.js" */

/** @type {(answer: Answer) => Answer} For where options cannot be buttons. */
export const inPlainWords = (answer) => ({
  ...answer,
  reason: answer.reason && plainText(answer.reason),
  notes: answer.notes?.map(plainText),
  warnings: answer.warnings?.map(plainText),
});

/** @type {(puzzle: Puzzle, answer: Answer, options?: object, control?: Control) => Promise<any>} With the editor's colours and places. Null if it is too large to play. */
export async function sceneOf(puzzle, answer, options, control) {
  const scene = JSON.parse(await show(puzzle, inPlainWords(answer), "scene", options, control));
  if (!scene || !isSwap(puzzle)) return scene;
  const symbols = symbolsOf([[scene.texts]]);
  const looks = cellLooks(symbols);
  return {
    ...scene,
    looks: cellsOf([scene.texts])[0].map((symbol) => looks[symbols.indexOf(symbol)]),
    spots: spotsOf(puzzle) ?? scene.spots,
  };
}

/** @type {(levels: Puzzle[], control?: Control) => Promise<any[]>} Each has its par, and no plan. */
export async function levelScenes(levels, control) {
  const scenes = [];
  for (const puzzle of levels) {
    const answer = await solveLevel(puzzle, control);
    const scene =
      answer.status === "optimal" && (await sceneOf(puzzle, answer, { puzzleOnly: true }, control));
    if (!scene)
      throw new Error(`Level ${scenes.length + 1} has no proven par, or is too large to play.`);
    scenes.push(scene);
  }
  return scenes;
}

/** @type {(page: string, data: object) => string} One of the engine's pages, made to play something else. */
export const pageWith = (page, data) =>
  page.replace(
    /(id="data">).*?(<\/script>)/s,
    (_, start, end) => start + JSON.stringify(data).replaceAll("<", "\\u003c") + end,
  );
