// The files that can be saved of some work.
import { inPlainWords, levelScenes, pageWith, sceneOf } from "../answer/scene.js";
import { NOTHING_YET } from "../answer/solution.js";
import { show } from "../engine/calls.js";
import { isSwap } from "../puzzles.js";

/** @import { Answer, Form } from "../../module/api.js" */
/** @typedef {[label: string, ending: string, content: () => Promise<string>]} Saving */

const PAGE = "Page to play (HTML)";
const jsonLines =
  (/** @type {unknown[]} */ ...values) =>
  async () =>
    values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** @type {(work: import("../work/work.js").Work, answer: Answer | undefined) => Saving[]} */
export function savings({ title, puzzle, revision, levels, file, stack }, answer) {
  const plain = inPlainWords(answer ?? NOTHING_YET);
  const shown =
    (/** @type {Form} */ form, puzzleOnly = false) =>
    () =>
      show(puzzle, plain, form, { file, stack, puzzleOnly });
  async function page() {
    const data = levels
      ? { id: revision, levels: await levelScenes(levels) }
      : await sceneOf(puzzle, plain, { stack });
    return pageWith(await shown("html")(), { ...data, title });
  }
  if (levels)
    return [
      [PAGE, "page.html", page],
      ["Puzzles (JSON lines)", "levels.jsonl", jsonLines(...levels)],
    ];

  /** @type {(Saving | false | undefined)[]} */
  const all = [
    // First, so that it keeps its place when an answer arrives.
    ["Puzzle (JSON)", "puzzle.json", jsonLines(puzzle)],
    answer && [PAGE, "page.html", page],
    answer && ["Picture (SVG)", "steps.svg", shown("svg")],
    answer && ["Steps (text)", "steps.txt", shown("text")],
    answer && ["Puzzle alone (SVG)", "puzzle.svg", shown("svg", true)],
    answer && ["Answer (JSON)", "answer.json", jsonLines(plain)],
    isSwap(puzzle) &&
      plain.count !== null && ["Rearranged table (CSV)", "rearranged.csv", shown("csv")],
    isSwap(puzzle) &&
      Boolean(plain.moves) && ["Checklist of steps (CSV)", "checklist.csv", shown("checklist")],
    !isSwap(puzzle) && plain.count !== null && ["Folds (FOLD)", "folded.fold", shown("fold")],
  ];
  return all.filter((saving) => typeof saving === "object");
}
