// The puzzles on the start screen.
import { leafletTitle } from "./leaflet/request.js";

/** @typedef {{title: string, about: string, mode?: "watch", puzzle: import("../module/api.js").Puzzle}} Example */

/** @type {Example[]} */
export const EXAMPLES = [
  {
    title: "Chessboard",
    about: "Swap rows and columns until the colours alternate.",
    puzzle: {
      source: ["110010", "110010", "001101", "001101", "110010", "001101"],
      target: "chessboard",
    },
  },
  {
    title: "Hidden heart",
    about: "Unscramble a picture, one line at a time.",
    puzzle: {
      source: ["0111110", "1111111", "0011010", "0110110", "1111111", "0001000"],
      target: ["0110110", "1111111", "1111111", "0111110", "0011100", "0001000"],
    },
  },
  {
    title: "Prism",
    about: "Renumber a graph: rows and columns move together.",
    puzzle: {
      source: [".##.#.", "#.##..", "##...#", ".#..##", "#..#.#", "..###."],
      target: "prism",
    },
  },
  {
    title: "Nine tiles",
    about: "Sort the numbers, swapping only neighbours.",
    puzzle: {
      source: ["413", "765", "829"],
      target: ["123", "456", "789"],
      cells: true,
      adjacent: true,
    },
  },
  {
    title: "Six words",
    about: "Swap letters until every line is a word.",
    puzzle: {
      source: ["SEKNS", "V⬛G⬛O", "NHIWL", "P⬛A⬛Y", "ELVIT"],
      target: ["SWAPS", "O⬛L⬛I", "LYING", "V⬛K⬛H", "EVENT"],
      cells: true,
    },
  },
  {
    title: "Lights on",
    about: "Flip whole rows and columns until all are lit.",
    puzzle: {
      source: ["🟨⬛🟨🟨⬛", "⬛🟨⬛⬛🟨", "🟨⬛🟨🟨⬛", "⬛🟨⬛⬛🟨", "⬛🟨⬛⬛🟨"],
      target: Array(5).fill("🟨".repeat(5)),
      only: "flips",
    },
  },
  {
    title: "Roundabout",
    about: "Bring each letter home, along the links.",
    puzzle: {
      source: ["CEAFBD"],
      target: ["ABCDEF"],
      along: [
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 4],
        [4, 5],
        [5, 0],
        [1, 4],
      ],
      spots: [
        [1, 1],
        [3, 1],
        [5, 1],
        [5, 3],
        [3, 3],
        [1, 3],
      ],
    },
  },
  {
    title: "Road map",
    about: "Fold it back up along its own creases.",
    puzzle: { creases: ["uud", "uudd", "duu"] },
  },
  {
    title: "In order",
    about: "Fold a numbered sheet so that it reads 1 to 8.",
    puzzle: {
      creases: ["???", "????", "???"],
      order: [
        [2, 1, 3, 8],
        [5, 6, 4, 7],
      ],
    },
  },
  {
    title: "No way",
    mode: "watch",
    about: "Some puzzles cannot be done. See why.",
    puzzle: { source: ["01010", "10101", "01110", "10101", "01010"], target: "chessboard" },
  },
];

const TRI_FOLD = { fold: "roll", sheet: "A4" };

/** What each way to make one's own starts from. */
export const BLANK = {
  grid: {
    title: "My grid",
    puzzle: { source: ["0011", "0011", "1100", "1100"], target: "chessboard" },
  },
  graph: {
    title: "My graph",
    puzzle: {
      source: ["CAB"],
      target: ["ABC"],
      along: [
        [0, 1],
        [1, 2],
      ],
      spots: [
        [1, 3],
        [3, 1],
        [5, 3],
      ],
    },
  },
  sheet: { title: "My sheet", puzzle: { creases: ["uu"] } },
  leaflet: {
    title: leafletTitle(TRI_FOLD),
    puzzle: { creases: ["uu"] },
    leaflet: TRI_FOLD,
    stack: true,
  },
};
