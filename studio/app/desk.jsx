// One open puzzle: its editor beside its answer.
import { useState } from "preact/hooks";

import { Headline } from "./answer/headline.jsx";
import { useSolution } from "./answer/solution.js";
import { Stage } from "./answer/stage.jsx";
import { Generator } from "./dialogs/generator.jsx";
import { Share } from "./dialogs/share.jsx";
import { WorksheetMaker } from "./dialogs/worksheet.jsx";
import { Editor } from "./edit/editor.jsx";
import { useLeaflet } from "./leaflet/request.js";
import { Template } from "./leaflet/template.jsx";
import { Tick } from "./parts/fields.jsx";
import { Message } from "./parts/message.jsx";
import { isSwap } from "./puzzles.js";

/**
 * @param {object} props
 * @param {import("./work/work.js").Work} props.work
 * @param {import("./work/session.js").Hands} props.hands
 * @param {import("./app.jsx").Open} props.onOpen
 * @param {(part: import("./dialogs/bring.jsx").Part) => void} props.onBring
 */
export function Desk({ work, hands, onOpen, onBring }) {
  const { puzzle, editing, mode, moves, step, stack } = work;
  const found = useSolution(work, (best) => hands.change({ best }));
  const error = useLeaflet(work, hands);
  /** @type {typeof found} The sheet of an earlier request answers no refused one. */
  const search = error ? { ...found, isStale: false, solution: { puzzle, error } } : found;
  const [dialog, setDialog] = useState("");
  const [isExplaining, setExplaining] = useState(false);
  const onClose = () => setDialog("");
  const { solution, isStale } = search;
  const answer = isStale ? undefined : solution.answer;
  const marks = isExplaining || answer?.status === "impossible" ? answer?.marks : undefined;
  /** @type {(name: string, value: unknown) => void} */
  const onOption = (name, value) => hands.edit({ puzzle: { ...puzzle, [name]: value } });
  const sheet = solution.puzzle && !isSwap(solution.puzzle) ? solution.puzzle : undefined;
  const template = sheet?.widths && sheet.heights && solution.answer?.moves && (
    <Template puzzle={sheet} answer={solution.answer} work={work} onChange={hands.change} />
  );

  return (
    <>
      <div class="line spread toolbar">
        <h1 tabIndex={-1}>{work.title || "Untitled"}</h1>
        <div class="line">
          <button aria-expanded={editing} onClick={() => hands.change({ editing: !editing })}>
            Edit
          </button>
          {!work.leaflet && (
            <>
              <button onClick={() => setDialog("new")}>New puzzle</button>
              <button class="if-room" onClick={() => setDialog("worksheet")}>
                Worksheet
              </button>
            </>
          )}
          <button onClick={() => setDialog("share")}>Share or save</button>
        </div>
      </div>
      <div class={editing ? "desk editing" : "desk"}>
        {editing && <Editor {...{ work, hands, marks, onBring }} />}
        <Headline
          key="headline"
          {...{ ...search, isExplaining, onOption }}
          isPlaying={mode === "play"}
          onExplain={setExplaining}
        />
        <section key="answer" class={isStale ? "answer stale" : "answer"} aria-label="Answer">
          {solution.answer?.notes?.map((note) => (
            <p class="notice">
              <Message text={note} onOption={onOption} />
            </p>
          ))}
          {work.leaflet && template && (
            <>
              {template}
              <h3 class="part">The steps</h3>
            </>
          )}
          {solution.puzzle && solution.answer && (
            <Stage
              key="stage"
              puzzle={solution.puzzle}
              answer={solution.answer}
              stack={stack}
              explaining={isExplaining}
              position={{ mode, moves, step }}
              onChange={(position) => isStale || hands.change(position)}
            />
          )}
          {sheet && mode === "watch" && solution.answer?.moves && (
            <Tick
              label="Show page numbers and the finished stack"
              checked={Boolean(stack)}
              onChange={(stack) => hands.change({ stack })}
            />
          )}
          {!work.leaflet && template}
        </section>
      </div>
      {dialog === "share" && <Share {...{ work, answer, onClose }} />}
      {dialog === "worksheet" && (
        <WorksheetMaker like={puzzle} par={answer?.count} onClose={onClose} />
      )}
      {dialog === "new" && <Generator like={puzzle} par={answer?.count} {...{ onOpen, onClose }} />}
    </>
  );
}
