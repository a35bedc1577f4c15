// The ES module. api.d.ts documents it.
import { call, InputError } from "./engine.js";

export { impose } from "./impose.js";
export { InputError };

/** @import { InputFile } from "./api.js" */
/** @import { Inputs } from "./engine.js" */

/** @type {(value: unknown) => InputFile} */
const asJson = (value) => ({ content: JSON.stringify(value ?? null) });

/** @type {(name: string, value: unknown, most?: number) => void} The engine would wrap these round. */
function requireWhole(name, value, most = 2 ** 31) {
  if (value == null || (Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most))
    return;
  throw new InputError(`${name} must be a whole number from 0 to ${most}`);
}

/** @type {typeof import("./api.js").solve} */
export async function solve(puzzle, { after, ...options } = {}) {
  requireWhole("plans", options.plans);
  return call("solve", { puzzle: asJson(puzzle), after: asJson(after ?? []) }, options);
}

/** @type {typeof import("./api.js").check} */
export const check = async (puzzle, plan, options = {}) =>
  call("check", { puzzle: asJson(puzzle), plan: asJson(plan) }, options);

/** @type {typeof import("./api.js").verify} */
export const verify = async (puzzle, answer) =>
  call("verify", { puzzle: asJson(puzzle), answer: asJson(answer) }, {});

/** @type {typeof import("./api.js").judge} */
export async function judge(puzzle, output, { expected, ...options } = {}) {
  /** @type {Inputs} */
  const inputs = { puzzle: asJson(puzzle), output: { content: output } };
  if (expected != null) inputs.expected = { content: expected };
  return call("judge", inputs, { timeLimit: 60, ...options });
}

/** @type {(request: import("./api.js").Request, options: object) => Promise<any>} */
async function generated({ target, targets = [], size, moves, pins = [], ...request }, options) {
  for (const length of [size].flat()) requireWhole("size", length);
  for (const par of [moves].flat()) requireWhole("moves", par);
  if (!Array.isArray(pins) || !Array.isArray(targets))
    throw new InputError("pins and targets must be lists");
  requireWhole("number", request.number);
  requireWhole("seed", request.seed, Number.MAX_SAFE_INTEGER);
  // In a list of words, "prism" is a word.
  const grids = targets.map((grid) => asJson({ source: typeof grid === "string" ? [grid] : grid }));
  const first =
    target == null ? [] : [typeof target === "string" ? target : asJson({ source: target })];
  return call(
    "generate",
    { target: [...first, ...grids] },
    {
      ...request,
      ...options,
      number: request.number ?? 1,
      size: size ? [size].flat().join("x") : undefined,
      moves: moves == null ? undefined : [moves].flat().join("-"),
      pin: pins,
      // It shifts the pins too, so it is kept only where there are plans to number.
      fromOne: "package" in options && "fromOne" in options ? options.fromOne : undefined,
    },
  );
}

/** @type {typeof import("./api.js").generate} */
export async function generate(request, options = {}) {
  /** @type {{made: {puzzle: import("./api.js").Puzzle, par?: number}[], warnings: string[]}} */
  const { made, warnings } = await generated(request, options);
  const puzzles = made.map(({ puzzle, ...about }) => {
    delete about.par;
    return { ...puzzle, ...about };
  });
  return warnings.length > 0 ? Object.assign(puzzles, { warnings }) : puzzles;
}

/** @type {typeof import("./api.js").contestPackage} */
export async function contestPackage(request, options = {}) {
  const { files, warnings } = await generated(request, { ...options, package: "problem" });
  return { files, warnings };
}

/** @type {typeof import("./api.js").worksheet} */
export const worksheet = async (puzzles, options = {}) =>
  call("worksheet", { puzzle: [...puzzles].map(asJson) }, options, "text");

/** @type {(file: InputFile) => boolean} Then a fault is told as a sheet's. */
function looksLikeSheet({ content, name = "" }) {
  const start =
    typeof content === "string"
      ? content.slice(0, 4096)
      : new TextDecoder().decode(content.subarray(0, 4096));
  return (
    /\.(fold|cp|svg)(\.gz)?$/i.test(name) ||
    /^\s*(<.*<svg|<svg|\{.*"(creases|pages|order|vertices_coords)"\s*:\s*\[)/is.test(start) ||
    (/^[\sudvmx?"',{}[\]]+$/i.test(start) && /[udvm?]/i.test(start))
  );
}

/** @type {typeof import("./api.js").read} */
export async function read(file, { kind, target, ...options } = {}) {
  const ofTarget = Object.entries((typeof target === "object" && target.options) || {});
  const settings = {
    ...file.options,
    ...Object.fromEntries(ofTarget.map(([name, value]) => [`to_${name}`, value])),
    ...options,
    along: options.along && JSON.stringify(options.along),
  };
  const asGrid = () => call("read", { source: file, ...(target && { target }) }, settings);
  const asSheet = () => call("read", { creases: file }, settings);
  if (target || kind === "swaps") return withoutNoTargets(await asGrid());
  if (kind === "folds" || looksLikeSheet(file)) return asSheet();
  return asSheet().catch(async () => withoutNoTargets(await asGrid()));
}

/** @type {(reading: any) => import("./api.js").Reading} */
function withoutNoTargets(reading) {
  if (reading.puzzle.targets?.length === 0) delete reading.puzzle.targets;
  return reading;
}

/** @type {typeof import("./api.js").show} */
export const show = async (puzzle, answer, form, { file, ...options } = {}) =>
  call(
    "show",
    { puzzle: asJson(puzzle), answer: asJson(answer), ...(file && { typed: file }) },
    { ...file?.options, ...options, form },
    "text",
  );

/** @type {typeof import("./api.js").templatePdf} */
export const templatePdf = async (puzzle, answer, options = {}) =>
  call(
    "show",
    { puzzle: asJson(puzzle), answer: asJson(answer) },
    { ...options, form: "template-pdf" },
    "bytes",
  );

/** @type {typeof import("./api.js").leaflet} */
export async function leaflet(request, options = {}) {
  requireWhole("panels", request.panels);
  return call("read", {}, { ...request, ...options, fold: String(request.fold) });
}

/** @type {typeof import("./api.js").about} */
export const about = () => call("about", {}, {});

/** @type {typeof import("./api.js").leafletFolds} */
export const leafletFolds = async () => (await about()).leafletFolds;

/** @type {typeof import("./api.js").link} */
export const link = async (puzzle, address) =>
  call("link", { puzzle: asJson(puzzle) }, { link: address }, "text");

/** @type {typeof import("./api.js").openLink} */
export const openLink = async (link, options = {}) =>
  (await call("open_link", {}, { ...options, link })).puzzle;
