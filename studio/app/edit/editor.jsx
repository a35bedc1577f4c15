// The work's name, Undo, and the editor for its kind of puzzle.
import { isGraph } from "../graphs.js";
import { LeafletForm } from "../leaflet/form.jsx";
import { isSwap } from "../puzzles.js";
import { GraphEditor } from "./graph_editor.jsx";
import { GridEditor } from "./grid_editor.jsx";
import { SheetEditor } from "./sheet_editor.jsx";

/** @import { Mark, Puzzle } from "../../module/api.js" */

/**
 * @param {object} props
 * @param {import("../work/work.js").Work} props.work
 * @param {import("../work/session.js").Hands} props.hands
 * @param {Mark[]} [props.marks]
 * @param {(part: import("../dialogs/bring.jsx").Part) => void} props.onBring
 */
export function Editor({ work, hands, marks, onBring }) {
  const { puzzle, file, leaflet, reading = [] } = work;
  const canUndo = Boolean(work.past?.length);
  /** @type {(next: Puzzle, joined?: boolean) => void} */
  function onChange(next, joined) {
    const keeps = (/** @type {"source" | "target"} */ part) =>
      isSwap(next) && isSwap(puzzle) && next[part] === puzzle[part];
    hands.edit(
      {
        puzzle: next,
        ...(!keeps("source") && { reading: undefined }),
        ...(!keeps("source") && file && !file.isEdited && { file: { ...file, isEdited: true } }),
        ...(!keeps("target") && { targetFile: undefined }),
      },
      joined,
    );
  }
  const sentences = reading.map((text) => <p class="soft">{text}</p>);

  return (
    <section class="editor" aria-label="Editor">
      <div class="line spread">
        <input
          class="name grows"
          aria-label="The puzzle’s name"
          value={work.title}
          onInput={({ currentTarget }) =>
            hands.change({ title: currentTarget.value, example: undefined })
          }
        />
        <button class="quiet" aria-disabled={!canUndo} onClick={() => canUndo && hands.undo()}>
          Undo edit
        </button>
      </div>
      {leaflet && !isSwap(puzzle) && (
        <LeafletForm
          request={leaflet}
          unit={puzzle.shown_unit ?? puzzle.unit ?? "mm"}
          onChange={(leaflet) => hands.change({ leaflet })}
        />
      )}
      {sentences}
      {isSwap(puzzle) ? (
        isGraph(puzzle) ? (
          <GraphEditor {...{ puzzle, marks, onChange, onBring }} />
        ) : (
          <GridEditor {...{ puzzle, marks, onChange, onBring }} />
        )
      ) : leaflet ? (
        <details hidden={!work.madeFrom}>
          <summary>Choose the cover, or change panels and creases</summary>
          <SheetEditor {...{ puzzle, marks, onChange }} />
        </details>
      ) : (
        <SheetEditor {...{ puzzle, marks, onChange }} />
      )}
    </section>
  );
}
