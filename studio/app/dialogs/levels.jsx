// Makes a set of levels whose pars rise.
import { useState } from "preact/hooks";

import { Dialog } from "../parts/dialog.jsx";
import { Typed } from "../parts/fields.jsx";
import { MOST_LEVELS } from "../work/links.js";
import { MakeButton, useSet, useWish } from "./wish.jsx";

const MOST_LINES = 16;

/** @param {{onOpen: import("../app.jsx").Open, onClose: () => void}} props */
export function LevelsMaker({ onOpen, onClose }) {
  const wish = useWish({ kind: "letter grid", mostLines: MOST_LINES });
  const set = useSet(wish, { label: "Levels", usual: 10, most: MOST_LEVELS });
  const [title, setTitle] = useState("");
  return (
    <Dialog title="A set of levels" onClose={onClose}>
      <Typed label="Title" size={20} value={title} onChange={(title = "") => setTitle(title)} />
      {wish.kindAndSize}
      {set.fields}
      <MakeButton
        make={async (control) => {
          const { puzzles: levels, shortfall } = await set.make(control);
          onOpen({
            title: title || `Levels: ${wish.kind}`,
            puzzle: levels[0],
            levels,
            reading: shortfall ? [shortfall] : [],
          });
        }}
      />
    </Dialog>
  );
}
