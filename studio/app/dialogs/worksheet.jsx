// Makes a set of puzzles for a class, to look at, print or save.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { worksheet } from "../engine/calls.js";
import { Dialog } from "../parts/dialog.jsx";
import { Tick, Typed } from "../parts/fields.jsx";
import { download, fileStem } from "../parts/files.js";
import { printInstead } from "../parts/print.js";
import { messageOf, plainText } from "../words.js";
import { hostedAddress } from "../work/links.js";
import { shelve } from "../work/shelf.js";
import { newWork } from "../work/work.js";
import { MakeButton, useSet, useWish } from "./wish.jsx";

const MOST = { lines: 16, puzzles: 50 };

/** @type {(button: HTMLElement | null) => void} The one that had the focus has just gone. */
const focus = (button) => button?.focus();

/** @param {{page: string, shortfall?: string, title: string, onBack: () => void}} props */
function Preview({ page, shortfall, title, onBack }) {
  useLayoutEffect(() => printInstead(page).end, [page]);
  return (
    <>
      {shortfall && <p class="notice">{shortfall}</p>}
      <iframe class="worksheet" title="The worksheet" sandbox="" srcdoc={page} />
      <div class="line end">
        <button onClick={onBack}>Back</button>
        <button onClick={() => download(`${fileStem(title) || "worksheet"}.html`, page)}>
          Save (HTML)
        </button>
        <button class="primary" ref={focus} onClick={() => print()}>
          Print, or save as PDF
        </button>
      </div>
    </>
  );
}

/** @param {{like?: import("../../module/api.js").Puzzle, par?: number | null, onClose: () => void}} props */
export function WorksheetMaker({ like, par, onClose }) {
  const [unique, setUnique] = useState(false);
  const [title, setTitle] = useState("");
  const [made, setMade] = useState(/** @type {{page: string, shortfall: string} | null} */ (null));
  const wish = useWish({ like, par, mostLines: MOST.lines, more: { unique, printable: true } });
  const set = useSet(wish, { label: "Puzzles", usual: 6, most: MOST.puzzles });
  const link = hostedAddress() || undefined;

  /** @type {Parameters<typeof MakeButton>[0]["make"]} */
  async function make(control) {
    const { puzzles, shortfall } = await set.make(control);
    setMade({ page: await worksheet(puzzles, { title, link }, control), shortfall });
    shelve(newWork({ title: title || "Worksheet", puzzle: puzzles[0], levels: puzzles }));
  }

  return (
    <Dialog title="Worksheet" onClose={onClose}>
      {made ? (
        <Preview {...made} title={title} onBack={() => setMade(null)} />
      ) : (
        <>
          <Typed label="Title" size={20} value={title} onChange={(title = "") => setTitle(title)} />
          {wish.kindAndSize}
          <Tick label="One solution only" checked={unique} onChange={setUnique} />
          {set.fields}
          <p class="soft">
            The answers go on pages of their own, and the puzzles on your shelf, to print again.{" "}
            {link
              ? "Each puzzle gets a QR code that opens it here."
              : "On a website, this studio also gives each puzzle a QR code."}
          </p>
          <MakeButton make={make} />
        </>
      )}
    </Dialog>
  );
}

/** @param {{puzzles: import("../../module/api.js").Puzzle[], title: string, onClose: () => void}} props */
export function WorksheetOfSet({ puzzles, title, onClose }) {
  const [{ page, error }, setMade] = useState(/** @type {{page?: string, error?: string}} */ ({}));
  useEffect(() => {
    const over = new AbortController();
    worksheet(puzzles, { title, link: hostedAddress() || undefined }, { drop: over.signal }).then(
      (page) => setMade({ page }),
      (cause) => setMade({ error: plainText(messageOf(cause)) }),
    );
    return () => over.abort();
  }, []);
  return (
    <Dialog title="Worksheet" onClose={onClose}>
      {page ? (
        <Preview page={page} title={title} onBack={onClose} />
      ) : (
        <p class={error ? "notice fault" : "soft"}>{error ?? "Working…"}</p>
      )}
    </Dialog>
  );
}
