// The whole page: the start screen or an open puzzle, and what may be dropped or pasted on either.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Desk } from "./desk.jsx";
import { Bring } from "./dialogs/bring.jsx";
import { Credits } from "./dialogs/credits.jsx";
import { Generator } from "./dialogs/generator.jsx";
import { placed } from "./dialogs/placing.js";
import { WorksheetMaker } from "./dialogs/worksheet.jsx";
import { warmUp } from "./engine/calls.js";
import { LeafletDesk } from "./leaflet/leaflet.jsx";
import { useSession } from "./session.js";
import { Start } from "./start.jsx";

/** @import { Brought, Part } from "./dialogs/bring.jsx" */
/** @typedef {(opening: import("./session.js").Opening) => void} Open */

/** @type {(take: (given: File | string) => void) => void} */
function listenForInput(take) {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  addEventListener("paste", (event) => {
    // A spreadsheet copies a picture of its cells beside their text.
    const given = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!given || (inField && typeof given === "string")) return;
    event.preventDefault();
    take(given);
  });
}

export function App() {
  const { work, opening, error, isKept, open, change, edit, undo } = useSession();
  const [bringing, setBringing] = useState(
    /** @type {{part: Part, given?: File | string} | null} */ (null),
  );
  const [dialog, setDialog] = useState("");
  const [cannotRun, setCannotRun] = useState(false);
  const onClose = () => {
    setDialog("");
    setBringing(null);
  };
  useLayoutEffect(() => {
    listenForInput((given) => setBringing((now) => ({ part: now?.part ?? "puzzle", given })));
    warmUp().catch(() => setCannotRun(true));
  }, []);
  const shown = useRef(work?.id);
  useEffect(() => {
    document.title = work ? `${work.title} · fewest` : "fewest: the fewest swaps and folds";
    if (shown.current === work?.id) return;
    shown.current = work?.id;
    onClose();
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [work?.id, work?.title]);

  /** @type {(brought: Brought, part: Part) => void} */
  function use(brought, part) {
    onClose();
    const made = placed(brought, part, work?.puzzle);
    if (part !== "puzzle") edit(made);
    else if (brought.from === "link")
      open({ puzzle: made.puzzle, title: "Shared puzzle", mode: "play", editing: false });
    else open({ ...made, title: brought.name ?? "Pasted puzzle", editing: true });
  }

  return (
    <>
      <header class="line spread">
        <button class="brand" aria-label="fewest: start screen" onClick={() => open()}>
          fewest
        </button>
        {work && (
          <button class="quiet" onClick={() => open()}>
            ← All puzzles
          </button>
        )}
      </header>
      <main>
        {cannotRun && (
          <p class="notice fault" role="alert">
            The solver could not start. It needs a recent browser with WebAssembly switched on.
          </p>
        )}
        {error && (
          <p class="notice fault" role="alert">
            <strong>That link could not be opened.</strong> {error}
          </p>
        )}
        {!isKept && (
          <p class="notice">
            This browser cannot keep this puzzle over a reload. Save it to come back to it.
          </p>
        )}
        {work?.leaflet ? (
          <LeafletDesk key={work.id} request={work.leaflet} onChange={change} onOpen={open} />
        ) : work ? (
          <Desk
            key={work.id}
            work={work}
            onChange={change}
            onEdit={edit}
            onUndo={undo}
            onOpen={open}
            onBring={(part) => setBringing({ part })}
          />
        ) : opening ? (
          <h1 class="hero">Opening the puzzle…</h1>
        ) : (
          <Start
            onOpen={open}
            onBring={() => setBringing({ part: "puzzle" })}
            onGenerate={() => setDialog("new")}
            onWorksheet={() => setDialog("worksheet")}
          />
        )}
      </main>
      <footer class="line spread">
        <span class="soft">Works offline. Nothing you bring leaves this device.</span>
        <button class="quiet" onClick={() => setDialog("credits")}>
          Licences
        </button>
      </footer>
      {bringing && (
        <Bring
          {...bringing}
          work={bringing.part === "puzzle" ? undefined : work}
          onUse={(brought) => use(brought, bringing.part)}
          onClose={onClose}
        />
      )}
      {dialog === "new" && (
        <Generator
          onMade={(puzzle, title) => open({ puzzle, title, mode: "play", editing: false })}
          onClose={onClose}
        />
      )}
      {dialog === "worksheet" && <WorksheetMaker onClose={onClose} />}
      {dialog === "credits" && <Credits onClose={onClose} />}
    </>
  );
}
