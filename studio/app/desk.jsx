// One open puzzle: its editor beside its answer.
import { useRef, useState } from "preact/hooks";

import { Headline, Reasons } from "./answer/headline.jsx";
import { useSolution } from "./answer/solution.js";
import { Stage } from "./answer/stage.jsx";
import { Generator } from "./dialogs/generator.jsx";
import { Share } from "./dialogs/share.jsx";
import { WorksheetMaker } from "./dialogs/worksheet.jsx";
import { GridEditor } from "./edit/grid_editor.jsx";
import { SheetEditor } from "./edit/sheet_editor.jsx";
import { Tick } from "./parts/fields.jsx";
import { isSwap } from "./puzzles.js";

/** @import { Puzzle } from "../module/api.js" */
/** @import { Work } from "./shelf.js" */

/**
 * @param {object} props
 * @param {Work} props.work
 * @param {(change: Partial<Work>) => void} props.onChange
 * @param {(change: Partial<Work>, joined?: boolean) => void} props.onEdit
 * @param {(() => void) | undefined} props.onUndo
 * @param {import("./app.jsx").Open} props.onOpen
 * @param {(part: "source" | "target") => void} props.onBring
 */
export function Desk({ work, onChange, onEdit, onUndo, onOpen, onBring }) {
  const { puzzle, editing, mode, moves, reading, stack } = work;
  const { solution, stop, retry } = useSolution(puzzle);
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const stale = solution.puzzle !== puzzle;
  const answer = stale ? undefined : solution.answer;
  const faults = answer?.status === "impossible" ? answer.marks : undefined;
  const isCurrent = useRef(false);
  isCurrent.current = !stale;
  /** @type {(next: Puzzle, joined?: boolean) => void} */
  function edit(next, joined) {
    const keepsFile = isSwap(next) && isSwap(puzzle) && next.source === puzzle.source;
    const keepsTarget = isSwap(next) && isSwap(puzzle) && next.target === puzzle.target;
    onEdit(
      {
        puzzle: next,
        ...(!keepsFile && { file: undefined, reading: undefined }),
        ...(!keepsTarget && { targetFile: undefined }),
      },
      joined,
    );
  }

  return (
    <>
      <div class="line spread toolbar">
        <h1 tabIndex={-1}>{work.title}</h1>
        <div class="line">
          <button aria-expanded={editing} onClick={() => onChange({ editing: !editing })}>
            Edit
          </button>
          <button onClick={() => setDialog("new")}>New puzzle</button>
          <button class="if-room" onClick={() => setDialog("worksheet")}>
            Worksheet
          </button>
          <button onClick={() => setDialog("share")}>Share or save</button>
        </div>
      </div>
      <div class={editing ? "desk editing" : "desk"}>
        <Headline
          solution={solution}
          playing={mode === "play"}
          stale={stale}
          onStop={stop}
          onRetry={retry}
        />
        {editing && (
          <section class="editor" aria-label="Editor">
            <div class="line spread">
              <input
                class="name grows"
                aria-label="The puzzle’s name"
                value={work.title}
                onChange={({ currentTarget }) =>
                  onChange({ title: currentTarget.value.trim() || work.title, example: undefined })
                }
              />
              <button class="quiet" aria-disabled={!onUndo} onClick={onUndo}>
                Undo edit
              </button>
            </div>
            {reading?.map((text, index) => (
              <p class={index ? "notice" : "soft"}>{text}</p>
            ))}
            {isSwap(puzzle) ? (
              <GridEditor puzzle={puzzle} marks={faults} onChange={edit} onBring={onBring} />
            ) : (
              <SheetEditor puzzle={puzzle} marks={faults} onChange={edit} />
            )}
          </section>
        )}
        <section key="answer" class={stale ? "answer stale" : "answer"} aria-label="Answer">
          <Reasons
            solution={solution}
            onOption={(name, value) => edit({ ...puzzle, [name]: value })}
          />
          {solution.puzzle && solution.answer && (
            <Stage
              puzzle={solution.puzzle}
              answer={solution.answer}
              stack={stack}
              position={{ mode, moves }}
              onChange={(position) => isCurrent.current && onChange(position)}
            />
          )}
          {!isSwap(puzzle) && mode === "watch" && solution.answer?.moves && (
            <Tick
              label="Show page numbers and the finished stack"
              checked={Boolean(stack)}
              onChange={(stack) => onChange({ stack })}
            />
          )}
        </section>
      </div>
      {dialog === "share" && <Share {...{ work, answer, onClose }} />}
      {dialog === "worksheet" && (
        <WorksheetMaker like={puzzle} par={answer?.count} onClose={onClose} />
      )}
      {dialog === "new" && (
        <Generator
          like={puzzle}
          par={answer?.count}
          onClose={onClose}
          onMade={(puzzle, title) => onOpen({ puzzle, title, mode: "play", editing: false })}
        />
      )}
    </>
  );
}
