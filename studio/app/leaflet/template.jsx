// A leaflet's template: to look at, to save, and to print at true size.
import { useEffect, useState } from "preact/hooks";

import { show } from "../engine/calls.js";
import { download, fileStem, pictureAddress } from "../parts/files.js";
import { messageOf, plainText } from "../words.js";

/** @import { Answer, Form, Puzzle } from "../../module/api.js" */

const SIDES = ["Front", "Back"];

/** @type {(sides: string[]) => Promise<void>} One page each, of the picture's own size. */
async function printPages(sides) {
  const [width, height] = ["width", "height"].map(
    (name) => new RegExp(`<svg[^>]* ${name}="([\\w.]+)"`).exec(sides[0])?.[1],
  );
  const pictures = sides.map((svg) =>
    Object.assign(new Image(), { src: pictureAddress(svg), alt: "" }),
  );
  await Promise.all(pictures.map((picture) => picture.decode()));
  document.getElementById("printed-template")?.remove();
  const pages = Object.assign(document.createElement("div"), { id: "printed-template" });
  pages.append(
    Object.assign(document.createElement("style"), {
      textContent: `@page { size: ${width} ${height}; margin: 0 }`,
    }),
    ...pictures,
  );
  document.body.append(pages);
  addEventListener("afterprint", () => pages.remove(), { once: true });
  print();
}

/** @param {{puzzle: Puzzle, answer: Answer, title: string}} props */
export function Template({ puzzle, answer, title }) {
  const [{ sides = [], error }, setDrawn] = useState(
    /** @type {{sides?: string[], error?: string}} */ ({}),
  );
  const fail = (/** @type {unknown} */ cause) => setDrawn({ error: plainText(messageOf(cause)) });
  useEffect(() => {
    const over = new AbortController();
    const drawn = (/** @type {Form} */ form) =>
      show(puzzle, answer, form, {}, { drop: over.signal });
    Promise.all([drawn("template-front"), drawn("template-back")]).then(
      (sides) => setDrawn({ sides }),
      (cause) => over.signal.aborted || fail(cause),
    );
    return () => over.abort();
  }, [puzzle, answer]);
  /** @type {(form: Form, ending: string) => void} */
  const save = (form, ending) =>
    void show(puzzle, answer, form, { stack: true }).then(
      (text) => download(`${fileStem(title)}-${ending}`, text),
      fail,
    );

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
        <button class="primary" onClick={() => save("template", "template.svg")}>
          Save the template (SVG)
        </button>
        <button disabled={sides.length === 0} onClick={() => printPages(sides).catch(fail)}>
          Print, or save as PDF
        </button>
        <button onClick={() => save("text", "steps.txt")}>Save the steps</button>
      </div>
    </>
  );
}
