// The start screen. It needs no engine, so it is there at once.
import { BLANK, EXAMPLES } from "./examples.js";
import { Thumbnail } from "./parts/thumbnail.jsx";
import { ShelfView } from "./shelf_view.jsx";

/** @param {{onOpen: import("./app.jsx").Open, onBring: () => void, onDialog: (name: string) => void}} props */
export function Start({ onOpen, onBring, onDialog }) {
  const begin = (/** @type {keyof BLANK} */ kind) => () =>
    onOpen({ ...BLANK[kind], editing: true, example: kind });
  /** @type {[string, string, () => void][]} */
  const ways = [
    ["Paint a grid", "and what it should become", begin("grid")],
    ["Draw a graph", "and swap tokens along its links", begin("graph")],
    ["Crease a sheet", "and type its panels’ sizes", begin("sheet")],
    ["Make a leaflet", "from a fold’s name to a print template", begin("leaflet")],
    ["Paste or open a file", "a table, a crease pattern or a picture", onBring],
    ["Get a new puzzle", "of the size and par that you choose", () => onDialog("new")],
    ["Make a set of levels", "to play, and to share as one link or page", () => onDialog("levels")],
    ["Make a worksheet", "puzzles and answers to print for a class", () => onDialog("worksheet")],
  ];
  return (
    <>
      <div class="hero">
        <h1 tabIndex={-1}>
          What are the <em>fewest</em> moves?
        </h1>
        <p>
          Swap the rows, columns or cells of a grid, or fold up a creased sheet. Get the shortest
          way, proven, or the reason why there is none. Then try to match it.
        </p>
      </div>
      <h2>Try one</h2>
      <ul class="cards examples">
        {EXAMPLES.map(({ title, about, puzzle, mode }) => (
          <li>
            <button
              class="card"
              onClick={() => onOpen({ title, puzzle, mode: mode ?? "play", example: title })}
            >
              <Thumbnail puzzle={puzzle} />
              <strong>{title}</strong>
              <span>{about}</span>
            </button>
          </li>
        ))}
      </ul>
      <h2>Make your own</h2>
      <div class="ways">
        {ways.map(([name, more, act]) => (
          <button class="card" onClick={act}>
            <strong>{name}</strong>
            <span>{more}</span>
          </button>
        ))}
      </div>
      <ShelfView onOpen={onOpen} />
    </>
  );
}
