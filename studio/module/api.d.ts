// Puzzles and answers are those of JSON format 1, in docs/json.md. Indices start at 0.
// Each call works on the caller's thread: in a page, import this from a Worker.

import type { ReadOptions, Rules } from "./options.js";

export type { ReadOptions, Rules };
export type Cell = string | number | boolean | null;
/** Each row is a string, one character a cell, or a list of cells. */
export type Cells = (string | Cell[])[];
export type Grid = Cells | { cells: Cells; row_labels?: string[]; column_labels?: string[] };
/** A grid, or a name that `about` lists. */
export type Target = Grid | string;
/** A string keeps digits that a number would lose, and may be "3 5/8 in". */
export type Size = number | string;
export type Unit = "mm" | "cm" | "in" | "pt";

/** The edge of page 1 that a reader holds. */
export type Binding = "left" | "right" | "top";

export interface SwapPuzzle extends Rules {
  id?: unknown;
  source: Grid;
  target?: Target;
  targets?: Target[];
  digits?: number;
  /** Where the studio draws each place of a graph, in the tokens' diameters. The solver ignores it. */
  spots?: number[][];
  ways?: boolean;
}
export interface FoldPuzzle {
  id?: unknown;
  /** Of u, d and ?. With `pages` or `order` it may be left out, and then all are open. */
  creases?: string[];
  pages?: (number | null)[][];
  order?: (number | null)[][];
  widths?: Size[];
  heights?: Size[];
  allowance?: Size;
  layers?: "all" | "some";
  ways?: boolean;
  /** Of the sizes that are bare numbers, and of the answer. */
  unit?: Unit;
  /** The unit of sentences and templates, if it is another. */
  shown_unit?: Unit;
  binding?: Binding;
}
export type Puzzle = SwapPuzzle | FoldPuzzle;

export interface Swap {
  swap: "rows" | "columns" | "both";
  i: number;
  j: number;
  labels?: string[];
}
export interface CellSwap {
  swap: "cells";
  /** A row and a column. */
  a: [number, number];
  b: [number, number];
}
export interface Flip {
  flip: "rows" | "columns";
  i: number;
  labels?: string[];
}
export interface Fold {
  fold: "vertical" | "horizontal";
  side: "left" | "right" | "top" | "bottom";
  direction: "up" | "down";
  line?: number;
  at?: Size;
  panels?: number[][];
}
export type Move = Swap | CellSwap | Flip | Fold;

export interface Mark {
  kind: "cell" | "row" | "column" | "vertical" | "horizontal";
  row: number;
  column: number;
}
export interface Leaf {
  panel: number[];
  up: "front" | "back";
  front_page?: number;
  back_page?: number;
  /** Degrees clockwise by which the front page's artwork lies on the flat sheet. */
  turn?: number;
}
export interface Progress {
  lower_bound: number;
  /** Of the best plan so far. */
  count: number | null;
}
export interface Answer {
  format: 1;
  id?: unknown;
  /** `count` is the minimum only when this is "optimal". */
  status: "optimal" | "feasible" | "stopped" | "impossible";
  lower_bound: number | null;
  count: number | null;
  /** Null even beside a count, where a plan of adjacent swaps is too long to list. */
  moves: Move[] | null;
  /** Exact, in decimal. Absent if they could not be counted, and then the last note says why. */
  ways?: string;
  endings?: string;
  plans?: Move[][];
  /** The verifier has confirmed the lower bound, or that there is no way. */
  certified: boolean;
  /** Where it was asked for. docs/certificates.md has its form. */
  certificate?: { version: 1; proofs: { kind: string }[] };
  proof?: string;
  reason?: string;
  marks?: Mark[];
  notes?: string[];
  /** Those of the notes that say the question may not be the one that was meant. */
  warnings?: string[];
  target?: number;
  row_order?: number[];
  column_order?: number[];
  /** The source cell that ends at each place, both numbered row after row. */
  cell_order?: number[];
  /** Where cells swap along edges: the moves, by index, in groups that can be made at once. */
  rounds?: number[][];
  /** The lines of the source that end flipped. */
  flipped_rows?: number[];
  flipped_columns?: number[];
  row_labels?: string[];
  column_labels?: string[];
  widths?: number[];
  heights?: number[];
  /** The letters that the plan gave, where some were open. */
  creases?: string[];
  stack?: Leaf[];
  unit?: Unit;
}
export interface Verdict {
  works: boolean;
  count: number;
  /** Null if every move can be made, and yet the puzzle is not done. */
  bad_move?: number | null;
  reason?: string;
}

export interface Wording {
  /** Sentences and pictures count rows and columns from 1. */
  fromOne?: boolean;
  /** How messages name an option. The value is empty for one that is only switched on. */
  spell?: (name: string, value: string) => string;
}
export interface Effort {
  /** Seconds. */
  timeLimit?: number;
  /** Asked a few times a second; true ends the work as the time limit does. */
  shouldStop?: () => boolean;
}
export interface SolveOptions extends Wording, Effort {
  /** Take the first plan found, shortest or not. */
  any?: boolean;
  /** Moves already played: the answer is the rest. */
  after?: Move[];
  stack?: boolean;
  /** Add what `verify` needs. */
  certificate?: boolean;
  /** Count the shortest plans and their endings, as a puzzle's own `ways` does. */
  ways?: boolean;
  /** List up to this many shortest plans, one for each ending. */
  plans?: number;
  onProgress?: (progress: Progress) => void;
  /** Told each better plan of a long search, replayed, as an answer that is "stopped". Not with `after`. */
  onFound?: (answer: Answer) => void;
}
export interface InputFile {
  content: string | Uint8Array;
  /** Its extension helps to tell the format. */
  name?: string;
  options?: ReadOptions;
}
export interface Reading {
  /** From a plain grid, it has no target yet. */
  puzzle: Puzzle;
  description: string;
}
export interface Request extends Rules {
  /** Without one, the puzzles are sheets to fold. */
  target?: Target;
  /** Words or grids, each of which gets its own puzzles. */
  targets?: (string | Grid)[];
  /** A grid as the target brings its own. */
  size?: number | [number, number];
  /** The proven minimum, or a range that the puzzles' pars rise through. */
  moves?: number | [number, number];
  /** Every shortest plan has the same ending. */
  unique?: boolean;
  /** Cells that the shuffle leaves alone: [row, column], "corners", "centre" or a target's value. */
  pins?: (string | [number, number])[];
  number?: number;
  /** Where too few are found, gives those, with `warnings`. */
  partial?: boolean;
  /** Each puzzle gets a shortest plan as its `solution`. */
  solutions?: boolean;
  /** Adds the unusual puzzles that a contest needs, each with its `edge_case`. */
  edgeCases?: boolean;
  /** As `partial`, but rejects at once if the puzzles would not fit a worksheet. */
  printable?: boolean;
  seed?: number;
  impossible?: boolean;
  /** Sheets with open creases, and the leaf that each panel must become. */
  numbered?: boolean;
  layers?: "all" | "some";
}
export interface LeafletRequest {
  /** A name that `leafletFolds` lists, another name for it, or a code such as "F16-7". */
  fold: string;
  /** The flat size: "A4", "A4 portrait", "297x210mm", "11 x 8 1/2 in". Give this or `finished`. */
  sheet?: string;
  finished?: string;
  /** Across the sheet, for a fold that lists `panels`. */
  panels?: number;
  /** How much narrower a panel is for each fold that it lies inside: "2mm", "1/16in". */
  allowance?: Size;
  binding?: Binding;
  /** "spread" goes round the open sheet, as designers do: 2 3 4, and then 5 6 1. */
  numbering?: "leaves" | "spread";
}
export interface PrintOptions {
  /** How much larger the page is on each side, to be trimmed: "3mm". None by default. */
  bleed?: Size;
  /** The margin of a page that may be lost. */
  safe?: Size;
  /** Crop and fold marks, on a larger page. */
  marks?: boolean;
}
export interface Leaflet {
  puzzle: FoldPuzzle;
  /** The fold, its pages, and its flat and finished sizes. */
  description: string;
  /** Sentences on the sizes, and on any step that a plan cannot hold. */
  notes: string[];
}
export interface LeafletFold {
  name: string;
  summary: string;
  otherNames: string[];
  /** The usual number, if it can be chosen. */
  panels?: number;
  /** One of the 76 codes of the folding catalogue, which follow the named folds. */
  catalogue: boolean;
}
/**
 * "scene" is JSON for the player that pages share. "template" is an SVG at true size, with the
 * outside above the inside; "template-front" and "template-back" are those two. "printing" says
 * how to set a printer.
 */
export type Form =
  | "text"
  | "svg"
  | "html"
  | "plain"
  | "checklist"
  | "scene"
  | "csv"
  | "tsv"
  | "mtx"
  | "fold"
  | "printing"
  | "template"
  | "template-front"
  | "template-back";

/** Bad input. Every call may reject with it. */
export class InputError extends Error {
  /** Where the input could mean several things: each, with the options of `read` that pick it. */
  choices: Choice[];
}
export interface Choice {
  words: string;
  options: Record<string, unknown>;
}

export function solve(puzzle: Puzzle, options?: SolveOptions): Promise<Answer>;
/** Replays a plan. It says nothing about the plan being shortest. */
export function check(puzzle: Puzzle, plan: Move[] | Answer, options?: Wording): Promise<Verdict>;
/** Rejects, with the range that can be reached, if there are not as many. */
export function generate(
  request: Request,
  options?: Effort,
): Promise<(Puzzle & { solution?: Move[] | null; edge_case?: string })[] & { warnings?: string[] }>;
/** A whole contest problem of such puzzles, in the Kattis format: each file's text, by its path. */
export function contestPackage(
  request: Request,
  options?: Wording & Effort & { title?: string; requireMoves?: boolean },
): Promise<{ files: Record<string, string>; warnings: string[] }>;
/** One HTML page to print, with the answers last. `link` is a studio's address, for QR codes. */
export function worksheet(
  puzzles: Puzzle[],
  options?: Effort & { title?: string; link?: string },
): Promise<string>;
/** The puzzle of a named fold, whose panels nest. */
export function leaflet(request: LeafletRequest, options?: Wording): Promise<Leaflet>;
export function leafletFolds(): Promise<LeafletFold[]>;
/**
 * Any file that the command reads. Without `kind`, that is told from the file. Give a grid's `target`
 * too, a file or a name, since each shows how the other is meant.
 */
export function read(
  file: InputFile,
  options?: Wording &
    Rules &
    ReadOptions & { kind?: "swaps" | "folds"; target?: InputFile | string },
): Promise<Reading>;
/** Runs no solver: checks an answer's moves, and its bound by its certificate. */
export function verify(
  puzzle: Puzzle,
  answer: Answer,
): Promise<{ result: "verified" | "rejected" | "no_certificate"; reason: string }>;
/** Rules on a contestant's output: a count, a count and its moves, or -1. */
export function judge(
  puzzle: Puzzle,
  output: string,
  options?: Wording & Effort & { expected?: string; requireMoves?: boolean },
): Promise<{
  ruling: "accepted" | "wrong_answer" | "badly_formed" | "faulty_test";
  reason: string;
}>;
/** A sheet's print template, on two pages. */
export function templatePdf(
  puzzle: Puzzle,
  answer: Answer,
  options?: PrintOptions,
): Promise<Uint8Array>;
/** The sheet's two sides as a PDF, with the pages of that PDF on their panels. */
export function impose(
  puzzle: Puzzle,
  answer: Answer,
  pages: InputFile,
  options?: Wording & PrintOptions,
): Promise<{ pdf: Uint8Array; warnings: string[] }>;
/**
 * With the source's own `file`, a table whose lines move keeps its cells as they were typed.
 * `puzzleOnly` leaves the plan out of a picture or a page.
 */
export function show(
  puzzle: Puzzle,
  answer: Answer,
  form: Form,
  options?: Wording & PrintOptions & { stack?: boolean; puzzleOnly?: boolean; file?: InputFile },
): Promise<string>;
/** The link that opens a puzzle in a studio at that address. */
export function link(puzzle: Puzzle, address: string): Promise<string>;
export function openLink(link: string, options?: Wording): Promise<Puzzle>;
export function about(): Promise<{
  version: string;
  targets: string[];
  /** Each rule's summary, by its name. */
  rules: Record<string, string>;
  gridFormats: string[];
  sheetFormats: string[];
  leafletFolds: LeafletFold[];
}>;
