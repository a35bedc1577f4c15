// The whole page: the start screen or an open puzzle, and what may be dropped or pasted on either.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Desk } from "./desk.jsx";
import { Bring, keptDraft } from "./dialogs/bring.jsx";
import { Credits } from "./dialogs/credits.jsx";
import { Generator } from "./dialogs/generator.jsx";
import { LevelsMaker } from "./dialogs/levels.jsx";
import { placed } from "./dialogs/placing.js";
import { WorksheetMaker } from "./dialogs/worksheet.jsx";
import { warmUp } from "./engine/calls.js";
import { LevelsDesk } from "./levels_desk.jsx";
import { Start } from "./start.jsx";
import { useSession, workFromLink } from "./work/session.js";

/** @import { Brought, Part } from "./dialogs/bring.jsx" */
/** @typedef {(opening: import("./work/work.js").Opening) => void} Open */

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
  const { work, hands, open, error, isOpening, isKept } = useSession();
  const [bringing, setBringing] = useState(
    /** @type {{part: Part, given?: File | string} | null} */ (keptDraft()),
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
  const shown = useRef(history.state?.id);
  useLayoutEffect(() => {
    document.title = work ? `${work.title} · fewest` : "fewest: the fewest swaps and folds";
    if (isOpening || shown.current === work?.id) return;
    shown.current = work?.id;
    onClose();
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [work?.id, work?.title, isOpening]);

  /** @type {(brought: Brought, part: Part) => void} */
  function use(brought, part) {
    onClose();
    if (brought.link) return void workFromLink(brought.link).then(open);
    const made = placed(brought, part, work?.puzzle);
    if (part !== "puzzle") hands.edit(made);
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
            This browser cannot keep this over a reload: its storage is full or switched off. Use
            “Share or save”.
          </p>
        )}
        {work?.levels ? (
          <LevelsDesk key={work.id} {...{ work, hands }} />
        ) : work ? (
          <Desk
            key={work.id}
            {...{ work, hands }}
            onOpen={open}
            onBring={(part) => setBringing({ part })}
          />
        ) : isOpening ? (
          <h1 class="hero">Opening the puzzle…</h1>
        ) : (
          <Start
            onOpen={open}
            onBring={() => setBringing({ part: "puzzle" })}
            onDialog={setDialog}
          />
        )}
      </main>
      <footer class="line spread">
        <span class="soft">Works offline. Nothing you bring leaves this device.</span>
        <button class="quiet" onClick={() => setDialog("credits")}>
          Licences
        </button>
      </footer>
      {bringing && !isOpening && (
        <Bring
          {...bringing}
          work={bringing.part === "puzzle" ? undefined : work}
          onUse={(brought) => use(brought, bringing.part)}
          onClose={onClose}
        />
      )}
      {dialog === "new" && <Generator onOpen={open} onClose={onClose} />}
      {dialog === "levels" && <LevelsMaker onOpen={open} onClose={onClose} />}
      {dialog === "worksheet" && <WorksheetMaker onClose={onClose} />}
      {dialog === "credits" && <Credits onClose={onClose} />}
    </>
  );
}
