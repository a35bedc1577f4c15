// The engine's calls, each in a lane where it holds up nothing that people wait for.
import { Lane } from "./lane.js";

/** @import { Answer, Form, InputFile, Leaflet, LeafletRequest, Move, PrintOptions, Puzzle, Reading, Request, SolveOptions } from "../../module/api.js" */
/** @import { Control } from "./lane.js" */
/** @typedef {Awaited<ReturnType<typeof import("../../module/api.js").about>>} About */

const [solving, asking, making, clerical] = [new Lane(), new Lane(), new Lane(), new Lane()];
const SECONDS = { hint: 10, generate: 15, par: 1 };

/** @type {Promise<About>} */
export const about = clerical.call("about", []);

/** Starts the other Workers, so that the first answer and the first hint need not. */
export const warmUp = () =>
  about.then(() => solving.call("about", [])).then(() => asking.call("about", []));

/** @type {(puzzle: Puzzle, options: SolveOptions, control: Control) => Promise<Answer>} */
export const solve = (puzzle, options, control) =>
  solving.call("solve", [puzzle], options, control);

/** @type {(puzzle: Puzzle, after: Move[], control: Control) => Promise<Answer>} */
export const solveAfter = (puzzle, after, control) =>
  asking.call("solve", [puzzle], { after, timeLimit: SECONDS.hint }, control);

/** @type {(puzzle: Puzzle, control?: Control) => Promise<Answer>} */
export const solveLevel = (puzzle, control) =>
  solving.call("solve", [puzzle], { timeLimit: SECONDS.generate }, control);

/** @type {(request: Request, control: Control) => Promise<Puzzle[]>} With little patience. */
export const tryPar = (request, control) =>
  making.call("generate", [request], { timeLimit: SECONDS.par }, control);

/** @type {(request: Request, control: Control) => Promise<Puzzle[]>} */
export const generate = (request, control) =>
  making.call("generate", [request], { timeLimit: SECONDS.generate }, control);

/** @type {(puzzles: Puzzle[], options: {title: string, link?: string}, control: Control) => Promise<string>} */
export const worksheet = (puzzles, options, control) =>
  making.call("worksheet", [puzzles], { ...options, timeLimit: SECONDS.generate }, control);

/** @type {(file: InputFile, options: object, control: Control) => Promise<Reading>} */
export const read = (file, options, control) => clerical.call("read", [file], options, control);

/** @type {(puzzle: Puzzle, answer: Answer, form: Form, options?: object, control?: Control) => Promise<string>} */
export const show = (puzzle, answer, form, options, control) =>
  clerical.call("show", [puzzle, answer, form], options, control);

/** @type {(puzzle: Puzzle, answer: Answer, options: PrintOptions) => Promise<Uint8Array<ArrayBuffer>>} */
export const templatePdf = (puzzle, answer, options) =>
  clerical.call("templatePdf", [puzzle, answer], options);

/** @type {(puzzle: Puzzle, answer: Answer, pages: InputFile, options: PrintOptions, control: Control) => Promise<{pdf: Uint8Array<ArrayBuffer>, warnings: string[]}>} */
export const impose = (puzzle, answer, pages, options, control) =>
  making.call("impose", [puzzle, answer, pages], options, control);

/** @type {(request: LeafletRequest) => Promise<Leaflet>} */
export const leaflet = (request) => clerical.call("leaflet", [request]);

/** @type {(value: object, address: string) => Promise<string>} */
export const pack = (value, address) => clerical.call("pack", [value, address]);

/** @type {(link: string) => Promise<string>} The JSON that it holds. */
export const unpack = (link) => clerical.call("unpack", [link]);

/** @type {(json: string) => Promise<Puzzle>} Checked, and as the engine writes it. */
export const normalised = (json) => clerical.call("normalised", [json]);
