// A leaflet's template: to look at, to save, and to print at true size.
import { useEffect, useState } from "preact/hooks";

import { inPlainWords } from "../answer/scene.js";
import { show, templatePdf } from "../engine/calls.js";
import { download, fileStem, pictureAddress } from "../parts/files.js";
import { printInstead } from "../parts/print.js";
import { messageOf, plainText } from "../words.js";
import { Imposer, PrintFields } from "./impose.jsx";

/** @import { Answer, Form, Puzzle } from "../../module/api.js" */
/** @import { Work } from "../work/work.js" */

const SIDES = ["Outside", "Inside"];
const PLAIN_PRINT = {};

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

/** @param {{puzzle: Puzzle, answer: Answer, work: Work, onChange: (part: Partial<Work>) => void}} props */
export function Template({ puzzle, answer, work, onChange }) {
  const { title, printing: options = PLAIN_PRINT, ownPages } = work;
  const [{ sides = [], advice, error }, setDrawn] = useState(
    /** @type {{sides?: string[], advice?: string, error?: string}} */ ({}),
  );
  const fail = (/** @type {unknown} */ cause) => setDrawn({ error: plainText(messageOf(cause)) });
  useEffect(() => {
    const over = new AbortController();
    const drawn = (/** @type {Form} */ form) =>
      show(puzzle, inPlainWords(answer), form, options, { drop: over.signal });
    Promise.all([drawn("template-front"), drawn("template-back"), drawn("printing")]).then(
      ([outside, inside, advice]) => setDrawn({ sides: [outside, inside], advice }),
      (cause) => over.signal.aborted || fail(cause),
    );
    return () => over.abort();
  }, [puzzle, answer.count, options]);
  /** @type {(content: Promise<BlobPart>, extension: string) => void} */
  const save = (content, extension) =>
    void content.then((bytes) => download(`${fileStem(title)}-template.${extension}`, bytes), fail);

  return (
    <>
      <h3 class="part">The template</h3>
      <PrintFields options={options} onChange={(printing) => onChange({ printing })} />
      {error && <p class="notice fault">This could not be drawn. {error}</p>}
      <div class="sides">
        {sides.map((svg, side) => (
          <img src={pictureAddress(svg)} alt={`${SIDES[side]} of the template`} />
        ))}
      </div>
      {advice && <p>{advice}</p>}
      <div class="line">
        <button class="primary" onClick={() => save(templatePdf(puzzle, answer, options), "pdf")}>
          Save the template (PDF)
        </button>
        <button onClick={() => save(show(puzzle, answer, "template", options), "svg")}>
          Save the template (SVG)
        </button>
        <button disabled={sides.length === 0} onClick={() => printPages(sides).catch(fail)}>
          Print it
        </button>
      </div>
      <Imposer
        {...{ puzzle, answer, options }}
        pages={ownPages}
        onPages={(ownPages) => onChange({ ownPages })}
      />
    </>
  );
}
