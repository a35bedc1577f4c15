// An open set of levels.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { mountLevels } from "../../web/levels.js";
import { levelScenes } from "./answer/scene.js";
import { Share } from "./dialogs/share.jsx";
import { WorksheetOfSet } from "./dialogs/worksheet.jsx";
import { messageOf, plainText } from "./words.js";

/** @param {{work: import("./work/work.js").Work, hands: import("./work/session.js").Hands}} props */
export function LevelsDesk({ work, hands }) {
  const [{ scenes, error }, setMade] = useState(
    /** @type {{scenes?: any[], error?: string}} */ ({}),
  );
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The levels start again where another tab has played on.
  const known = useRef({ progress: work.progress, changes: 0 }).current;
  if (known.progress !== work.progress)
    Object.assign(known, { progress: work.progress, changes: known.changes + 1 });

  useEffect(() => {
    const over = new AbortController();
    levelScenes(work.levels ?? [], { drop: over.signal }).then(
      (scenes) => setMade({ scenes }),
      (cause) => setMade({ error: plainText(messageOf(cause)) }),
    );
    return () => over.abort();
  }, []);
  useLayoutEffect(() => {
    if (!scenes || !container.current) return;
    const keep = (/** @type {typeof work.progress} */ progress) =>
      hands.change({ progress: (known.progress = progress) });
    return mountLevels(container.current, scenes, work.progress, keep).destroy;
  }, [scenes, known.changes]);

  return (
    <>
      <div class="line spread toolbar">
        <h1 tabIndex={-1}>{work.title}</h1>
        <div class="line">
          <button onClick={() => setDialog("worksheet")}>Worksheet</button>
          <button onClick={() => setDialog("share")}>Share or save</button>
        </div>
      </div>
      {error && (
        <p class="notice fault" role="alert">
          {error}
        </p>
      )}
      {work.reading?.map((text) => (
        <p class="notice">{text}</p>
      ))}
      {!scenes && !error && <p class="soft">Working…</p>}
      <div class="part" ref={container} />
      {dialog === "share" && <Share work={work} onClose={onClose} />}
      {dialog === "worksheet" && (
        <WorksheetOfSet puzzles={work.levels ?? []} title={work.title} onClose={onClose} />
      )}
    </>
  );
}
