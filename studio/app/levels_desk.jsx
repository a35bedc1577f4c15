// An open set of levels.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { mountLevels } from "../../web/levels.js";
import { levelScenes } from "./answer/scene.js";
import { Share } from "./dialogs/share.jsx";
import { messageOf, plainText } from "./words.js";

/** @param {{work: import("./work/work.js").Work, hands: import("./work/session.js").Hands}} props */
export function LevelsDesk({ work, hands }) {
  const [{ scenes, error }, setMade] = useState(
    /** @type {{scenes?: any[], error?: string}} */ ({}),
  );
  const [isSharing, setSharing] = useState(false);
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
        <button onClick={() => setSharing(true)}>Share or save</button>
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
      {isSharing && <Share work={work} onClose={() => setSharing(false)} />}
    </>
  );
}
