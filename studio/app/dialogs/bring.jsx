// Reads pasted text, a file or a picture, and shows how it was read before it is used.
import { useLayoutEffect, useState } from "preact/hooks";

import { read } from "../engine/calls.js";
import { graphFromMatrix, puzzleOn } from "../graphs.js";
import { Dialog } from "../parts/dialog.jsx";
import { Choice, Stepper, Typed, useAbout } from "../parts/fields.jsx";
import { Message } from "../parts/message.jsx";
import { Thumbnail } from "../parts/thumbnail.jsx";
import { counted, isSwap, sizeOf } from "../puzzles.js";
import { FORMATS, messageOf, TYPED } from "../words.js";
import { openingOf } from "../work/links.js";
import { isShelf } from "../work/shelf_file.js";
import { recall, remember } from "../work/store.js";
import { gridFromPicture, isPicture } from "./picture.js";
import { fileToReadAgain, pairWith } from "./placing.js";

/** @import { InputFile, Reading } from "../../module/api.js" */
/** @import { Work } from "../work/work.js" */
/** @typedef {"puzzle" | "source" | "target" | "graph"} Part */
/** @typedef {Reading & {file?: InputFile, targetFile?: InputFile, name?: string, from?: "picture", link?: string}} Brought */
/** @typedef {Record<string, any>} Settings */

const MOST_MEGABYTES = 50;
const TITLES = {
  puzzle: "Bring a puzzle",
  source: "Bring a start",
  target: "Bring a target",
  graph: "Bring a graph",
};
/** Under these names, a graph's file could as well be a table. */
const PLAIN_TEXT = /^[^.]*$|\.(txt|csv|tsv)$/i;

/** @type {() => {part: Part, given: string} | null} What was in the box when the page was reloaded. */
export const keptDraft = () => recall("draft", "sessionStorage");
const keepDraft = (/** @type {ReturnType<keptDraft>} */ draft) =>
  void remember("draft", draft, "sessionStorage");

/** @type {(input: File | string, settings: Settings, part: Part, work: Work | undefined, drop: AbortSignal) => Promise<Brought>} */
async function bring(input, { side, chosen, ...options }, part, work, drop) {
  const isText = typeof input === "string";
  if ((isText ? input.length : input.size) > MOST_MEGABYTES * 1e6)
    throw new Error(`This is more than the ${MOST_MEGABYTES} MB that the studio reads.`);
  if (isText && part === "puzzle" && /^\s*\S*#(v\d+|json)=/.test(input))
    return openingOf(input.trim()).then((shared) => ({
      puzzle: shared.puzzle,
      description: shared.title,
      link: input.trim(),
    }));
  if (isShelf(isText ? input : await input.slice(0, 64).text()))
    throw new Error("This is a whole shelf: choose “Load a shelf” on the start screen.");
  if (!isText && part !== "graph" && isPicture(input)) {
    const { cells, description } = await gridFromPicture(input, side);
    return {
      puzzle: { source: cells },
      description,
      name: input.name,
      from: "picture",
    };
  }
  const file = isText
    ? { content: input, options }
    : { content: new Uint8Array(await input.arrayBuffer()), name: input.name, options };
  if (part === "graph") {
    const format = options.format ?? (PLAIN_TEXT.test(file.name ?? "") ? "edges" : undefined);
    const { puzzle } = await read(file, { ...chosen, format, kind: "swaps" }, { drop });
    const graph = graphFromMatrix(
      /** @type {import("../../module/api.js").SwapPuzzle} */ (puzzle).source,
    );
    const description = `${counted(graph.places.length, "place")} and ${counted(graph.links.length, "link")}`;
    return { puzzle: puzzleOn(graph), description, name: file.name };
  }
  const { source, target, rules } = pairWith(file, part, work);
  const kind = part === "puzzle" ? undefined : "swaps";
  const reading = await read(source, { ...rules, ...chosen, kind, target }, { drop });
  const ofSource = Object.entries(chosen ?? {}).filter(([name]) => !name.startsWith("to_"));
  const typed = { ...source, options: { ...source.options, ...Object.fromEntries(ofSource) } };
  return {
    ...reading,
    file: part !== "target" || fileToReadAgain(work) ? typed : work?.file,
    targetFile: part === "target" ? file : work?.targetFile,
    name: file.name,
  };
}

/** @type {(puzzle: Reading["puzzle"], part: Part) => Reading["puzzle"]} A target is read beside the start, but shown alone. */
const partOf = (puzzle, part) =>
  part === "target" && isSwap(puzzle) && typeof puzzle.target === "object"
    ? { source: puzzle.target }
    : puzzle;

/** @param {{settings: Settings, onOption: (name: string, value: unknown) => void}} props */
function ReadingSettings({ settings, onOption }) {
  const about = useAbout();
  const formats = [...new Set([...(about?.gridFormats ?? []), ...(about?.sheetFormats ?? [])])];
  /** @type {(name: string, label: string, choices: string[][]) => import("preact").VNode} */
  const choice = (name, label, choices) => (
    <Choice
      label={label}
      value={String(settings[name] ?? "")}
      choices={[["", "work it out"], ...choices]}
      onChange={(value) => onOption(name, value || undefined)}
    />
  );
  const either = [
    ["true", "yes"],
    ["false", "no"],
  ];
  return (
    <details>
      <summary>Settings for reading</summary>
      <div class="settings">
        {choice(
          "format",
          "Format",
          formats.map((name) => [name, FORMATS[name] ?? name]),
        )}
        {choice("header", "Header row", either)}
        {choice("labels", "Row labels", either)}
        {choice("decimal", "Decimal mark", [
          ["point", "point"],
          ["comma", "comma"],
        ])}
        {Object.entries(TYPED).map(([name, label]) => (
          <Typed label={label} value={settings[name]} onChange={(value) => onOption(name, value)} />
        ))}
      </div>
    </details>
  );
}

/** @param {{part: Part, work?: Work, given?: File | string, onUse: (brought: Brought) => void, onClose: () => void}} props */
export function Bring({ part, work, given, onUse, onClose }) {
  const [text, setText] = useState("");
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [settings, setSettings] = useState(/** @type {Settings} */ ({}));
  const [result, setResult] = useState(
    /** @type {{brought?: Brought, error?: string, choices?: import("../../module/api.js").Choice[], busy?: boolean}} */ ({}),
  );
  /** @type {(name: string, value: unknown) => void} */
  const onOption = (name, value) => setSettings({ ...settings, [name]: value });
  /** @type {(input: File | string | undefined) => void} */
  function take(input) {
    setSettings({});
    if (typeof input === "string") setText(input);
    setFile(typeof input === "string" ? undefined : input);
  }
  useLayoutEffect(() => take(given), [given]);
  useLayoutEffect(() => () => keepDraft(null), []);
  useLayoutEffect(() => {
    keepDraft(text && !file ? { part, given: text } : null);
    if (!file && !text.trim()) return setResult({});
    const drop = new AbortController();
    const tell = (/** @type {typeof result} */ next) => !drop.signal.aborted && setResult(next);
    setResult((last) => ({ ...last, busy: true }));
    bring(file ?? text, settings, part, work, drop.signal).then(
      (brought) => tell({ brought }),
      (error) => tell({ error: messageOf(error), choices: error.choices }),
    );
    return () => drop.abort();
  }, [text, file, settings]);
  const { brought, error, choices, busy } = result;

  return (
    <Dialog title={TITLES[part]} onClose={onClose}>
      {file ? (
        <p class="line spread">
          <strong>{file.name}</strong>
          <button class="quiet" onClick={() => take(undefined)}>
            Paste text instead
          </button>
        </p>
      ) : (
        <label class="stacked">
          {part === "graph"
            ? "Paste a line for each link, with the two places that it joins"
            : "Paste cells from a spreadsheet, a judge’s input"}
          {part === "puzzle" && ", crease letters, a link or a code"}
          <textarea
            rows={6}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autofocus
            placeholder={
              part === "graph"
                ? "hall kitchen\nhall stairs\nstairs attic"
                : "0110\n0110\n1001\n1001"
            }
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
      )}
      <label class="stacked">
        Or choose or drop a file:{" "}
        {part === "graph"
          ? "GraphML, GML, DIMACS and more"
          : `a table, a workbook, a graph, ${part === "puzzle" ? "a crease pattern, " : ""}a picture`}
        <input type="file" onChange={({ currentTarget }) => take(currentTarget.files?.[0])} />
      </label>
      <div role="status" aria-busy={busy}>
        {error && (
          <p class="notice fault">
            <Message text={error} onOption={onOption} />
          </p>
        )}
        {brought && (
          <div class="preview">
            <Thumbnail puzzle={partOf(brought.puzzle, part)} />
            <p>
              Read as{" "}
              {brought.link
                ? "a link"
                : part === "graph"
                  ? "a graph"
                  : isSwap(brought.puzzle)
                    ? "a grid"
                    : "a sheet to fold"}
              : {brought.description}.
            </p>
          </div>
        )}
        {choices?.map(({ words, options }) => (
          <button
            class="choice"
            onClick={() => onOption("chosen", { ...settings.chosen, ...options })}
          >
            {words[0].toUpperCase() + words.slice(1)}
          </button>
        ))}
        {busy && !brought && !error && <p class="soft">Reading…</p>}
      </div>
      {brought?.from === "picture" ? (
        <Stepper
          label="Cells along the longer side"
          value={Math.max(...sizeOf(brought.puzzle))}
          least={2}
          most={40}
          onChange={(side) => onOption("side", side)}
        />
      ) : (
        <ReadingSettings {...{ settings, onOption }} />
      )}
      <div class="line end">
        <button
          class="primary"
          disabled={!brought || busy}
          onClick={() => brought && onUse(brought)}
        >
          Use this
        </button>
      </div>
    </Dialog>
  );
}
