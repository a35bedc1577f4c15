// A leaflet's template: to look at, to save, and to print at true size.
import { useEffect, useState } from "preact/hooks";

import { inPlainWords } from "../answer/scene.js";
import { show, templatePdf } from "../engine/calls.js";
import { Tick, Typed } from "../parts/fields.jsx";
import { download, fileStem, pictureAddress } from "../parts/files.js";
import { printInstead } from "../parts/print.js";
import { messageOf, plainText } from "../words.js";

/** @import { Answer, Form, PrintOptions, Puzzle } from "../../module/api.js" */

const SIDES = ["Outside", "Inside"];

/** @type {(sides: string[]) => Promise<void>} One page each, of the picture's own size. */
async function printPages(sides) {
  const [width, height] = ["width", "height"].map(
    (name) => new RegExp(`<svg[^>]* ${name}="([\\w.]+)"`).exec(sides[0])?.[1],
  );
  const { ready, end } = printInstead(
    `<style>@page { size: ${width} ${height}; margin: 0 } body { margin: 0 } img { display: block } img + img { break-before: page }</style>` +
      sides.map((svg) => `<img alt="" src="${pictureAddress(svg)}">`).join(""),
  );
  await ready;
  addEventListener("afterprint", end, { once: true });
  print();
}

/** @param {{puzzle: Puzzle, answer: Answer, title: string, printing?: PrintOptions, onChange: (printing: PrintOptions) => void}} props */
export function Template({ puzzle, answer, title, printing = {}, onChange }) {
  const [{ sides = [], advice, error }, setDrawn] = useState(
    /** @type {{sides?: string[], advice?: string, error?: string}} */ ({}),
  );
  const fail = (/** @type {unknown} */ cause) => setDrawn({ error: plainText(messageOf(cause)) });
  useEffect(() => {
    const over = new AbortController();
    const drawn = (/** @type {Form} */ form) =>
      show(puzzle, inPlainWords(answer), form, printing, { drop: over.signal });
    Promise.all([drawn("template-front"), drawn("template-back"), drawn("printing")]).then(
      ([outside, inside, advice]) => setDrawn({ sides: [outside, inside], advice }),
      (cause) => over.signal.aborted || fail(cause),
    );
    return () => over.abort();
  }, [puzzle, answer.count, printing.bleed, printing.marks]);
  /** @type {(content: Promise<BlobPart>, extension: string) => void} */
  const save = (content, extension) =>
    void content.then((bytes) => download(`${fileStem(title)}-template.${extension}`, bytes), fail);

  return (
    <>
      <h3 class="part">The template</h3>
      {error && <p class="notice fault">This could not be drawn. {error}</p>}
      <div class="sides">
        {sides.map((svg, side) => (
          <img src={pictureAddress(svg)} alt={`${SIDES[side]} of the template`} />
        ))}
      </div>
      <div class="line">
        <button class="primary" onClick={() => save(templatePdf(puzzle, answer, printing), "pdf")}>
          Save the template (PDF)
        </button>
        <button onClick={() => save(show(puzzle, answer, "template", printing), "svg")}>
          Save the template (SVG)
        </button>
        <button disabled={sides.length === 0} onClick={() => printPages(sides).catch(fail)}>
          Print it
        </button>
      </div>
      <p class="soft">{advice && plainText(advice)}</p>
      <div class="line">
        <Typed
          label="Bleed, to trim off"
          placeholder="none"
          value={printing.bleed}
          onChange={(bleed) => onChange({ ...printing, bleed })}
        />
        <Tick
          label="Crop and fold marks"
          checked={Boolean(printing.marks)}
          onChange={(marks) => onChange({ ...printing, marks: marks || undefined })}
        />
      </div>
    </>
  );
}
