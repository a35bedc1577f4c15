// The start screen's list of someone's own work.
import { useRef, useState } from "preact/hooks";

import { download } from "./parts/files.js";
import { Thumbnail } from "./parts/thumbnail.jsx";
import { counted } from "./puzzles.js";
import { messageOf } from "./words.js";
import { change, loaded, shelf, shelve, workOf } from "./work/shelf.js";
import { loadShelf, shelfText } from "./work/shelf_file.js";

/** @import { Work } from "./work/work.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{onOpen: import("./app.jsx").Open}} props */
export function ShelfView({ onOpen }) {
  // A forgotten card keeps its place, so that it can be had back and no other moves under the finger.
  const [forgotten, setForgotten] = useState(/** @type {Work[]} */ ([]));
  const [said, setSaid] = useState("");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const own = shelf().filter(({ example }) => !example);
  const cards = [...own, ...forgotten.filter(({ id }) => !workOf(id))].sort(
    (a, b) => b.touched - a.touched || a.id.localeCompare(b.id),
  );
  /** @type {(work: Work) => void} */
  function toggle(work) {
    setForgotten([...forgotten.filter(({ id }) => id !== work.id), work]);
    if (workOf(work.id)) change(work.id, null);
    else shelve(work);
  }
  /** @type {(input: HTMLInputElement) => Promise<void>} */
  async function load(input) {
    try {
      const [text] = await Promise.all([input.files?.[0].text(), loaded]);
      setSaid(`Added ${counted(loadShelf(text ?? ""), "puzzle")} to your shelf.`);
    } catch (error) {
      setSaid(messageOf(error));
    }
    input.value = "";
  }

  return (
    <>
      <div class="line spread shelf-head">
        <h2>Your shelf</h2>
        <div class="line">
          {own.length > 0 && (
            <button class="quiet" onClick={() => download("fewest-shelf.json", shelfText())}>
              Save the shelf
            </button>
          )}
          <button class="quiet" onClick={() => picker.current?.click()}>
            Load a shelf
          </button>
          <input
            ref={picker}
            id="shelf-file"
            type="file"
            accept=".json"
            hidden
            onChange={({ currentTarget }) => load(currentTarget)}
          />
        </div>
      </div>
      <p class="soft shelf-status" role="status">
        {said || (cards.length === 0 && "What you make or bring is kept here, in this browser.")}
      </p>
      <ul class="cards">
        {cards.map((work) => {
          const [isKept, title] = [Boolean(workOf(work.id)), work.title || "Untitled"];
          return (
            <li key={work.id}>
              <button class="card" disabled={!isKept} onClick={() => onOpen(work)}>
                <Thumbnail puzzle={work.puzzle} />
                <strong>{title}</strong>
                {work.levels && <span>{counted(work.levels.length, "level")}</span>}
                <span>{WHEN.format(work.touched)}</span>
              </button>
              <button
                class="quiet"
                aria-label={isKept ? `Forget ${title}` : `Forgotten. Undo: ${title}`}
                onClick={({ detail }) => detail > 1 || toggle(work)}
              >
                {isKept ? "Forget" : "Forgotten. Undo"}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
