// From the designer's own PDF to the sheet for the printer. The file never leaves the page.
import { useEffect, useState } from "preact/hooks";

import { impose } from "../engine/calls.js";
import { Tick, Typed } from "../parts/fields.jsx";
import { download, fileStem } from "../parts/files.js";
import { messageOf, plainText } from "../words.js";

/** @import { Answer, InputFile, PrintOptions, Puzzle } from "../../module/api.js" */
/** @typedef {{pdf?: Uint8Array<ArrayBuffer>, warnings?: string[], error?: string}} Sheet */

/** @param {{options: PrintOptions, onChange: (options: PrintOptions) => void}} props */
export const PrintFields = ({ options, onChange }) => (
  <div class="line">
    <Typed
      label="Bleed"
      placeholder="none"
      value={options.bleed}
      onChange={(bleed) => onChange({ ...options, bleed })}
    />
    <Typed
      label="Safe margin"
      placeholder="usual"
      value={options.safe}
      onChange={(safe) => onChange({ ...options, safe })}
    />
    <Tick
      label="Crop and fold marks"
      checked={Boolean(options.marks)}
      onChange={(marks) => onChange({ ...options, marks })}
    />
  </div>
);

/** @param {{puzzle: Puzzle, answer: Answer, options: PrintOptions, pages?: InputFile, onPages: (pages?: InputFile) => void}} props */
export function Imposer({ puzzle, answer, options, pages, onPages }) {
  const [{ pdf, warnings = [], error }, setSheet] = useState(/** @type {Sheet} */ ({}));
  /** @type {(cause: unknown) => Sheet} */
  const failure = (cause) => ({ error: plainText(messageOf(cause)) });
  useEffect(() => {
    setSheet({});
    if (!pages) return;
    const over = new AbortController();
    impose(puzzle, answer, pages, options, { drop: over.signal })
      .catch(failure)
      .then((sheet) => over.signal.aborted || setSheet(sheet));
    return () => over.abort();
  }, [puzzle, answer.count, pages, options]);
  /** @type {(file?: File) => void} */
  const take = (file) =>
    void file?.arrayBuffer().then(
      (bytes) => onPages({ content: new Uint8Array(bytes), name: file.name }),
      (cause) => setSheet(failure(cause)),
    );

  return (
    <>
      <h3 class="part">Your own pages</h3>
      <label class="field">
        <span>{pages ? "Another" : "A"} PDF of the pages, in order</span>
        <input
          type="file"
          accept=".pdf,application/pdf"
          onChange={({ currentTarget }) => {
            take(currentTarget.files?.[0]);
            // So that the same file can be chosen again, once it is mended.
            currentTarget.value = "";
          }}
        />
      </label>
      {pages && (
        <div class="line">
          <span>{pages.name} is kept with this work.</span>
          <button onClick={() => onPages(undefined)}>Remove it</button>
        </div>
      )}
      <div role="status">
        {error && <p class="notice fault">{error}</p>}
        {warnings.map((warning) => (
          <p class="notice">{warning}</p>
        ))}
      </div>
      {pdf && (
        <button
          class="primary"
          onClick={() => download(`${fileStem(pages?.name ?? "")}-sheet.pdf`, pdf)}
        >
          Save the sheet (PDF)
        </button>
      )}
    </>
  );
}
