// Edits a puzzle on a graph: its places and links, its walls, and where the tokens start and end.
import { useEffect, useState } from "preact/hooks";

import { sceneOf } from "../answer/scene.js";
import { NOTHING_YET } from "../answer/solution.js";
import {
  freshToken,
  graphOf,
  MOST_PLACES,
  puzzleOn,
  settled,
  spotsOf,
  wallOf,
  withLinkToggled,
  withoutPlace,
  withPlace,
} from "../graphs.js";
import { Typed } from "../parts/fields.jsx";
import { reshuffled } from "../shuffle.js";
import { freeSpot, GraphDrawing } from "./graph_drawing.jsx";

/** @import { Mark, SwapPuzzle } from "../../module/api.js" */
/** @import { Graph } from "../graphs.js" */

const TOOLS = {
  links: [
    "Links",
    "Tap a free spot to add a place, and two places to link or part them. Drag one to move it.",
  ],
  start: [
    "Start",
    "Tap two places to swap the tokens that start there, or one to change its token.",
  ],
  target: [
    "Target",
    "Tap two places to swap the tokens that must end there, or one to change its token.",
  ],
};

/** @type {(puzzle: SwapPuzzle) => number[][] | undefined} A graph that was never drawn is laid out by the engine. */
function useSpots(puzzle) {
  const [laid, setLaid] = useState(/** @type {{of?: SwapPuzzle, spots?: number[][]}} */ ({}));
  const own = spotsOf(puzzle);
  useEffect(() => {
    if (own) return;
    sceneOf(puzzle, NOTHING_YET).then(
      (scene) => setLaid({ of: puzzle, spots: scene?.spots }),
      () => {},
    );
  }, [puzzle]);
  return own ?? (laid.of === puzzle ? laid.spots : undefined);
}

/**
 * @param {object} props
 * @param {SwapPuzzle} props.puzzle
 * @param {Mark[]} [props.marks]
 * @param {(puzzle: SwapPuzzle, joined?: boolean) => void} props.onChange
 * @param {(part: "graph") => void} props.onBring
 */
export function GraphEditor({ puzzle, marks = [], onChange, onBring }) {
  const [tool, setTool] = useState(/** @type {keyof TOOLS} */ ("links"));
  const [picked, setPicked] = useState(-1);
  const spots = useSpots(puzzle);
  const graph = graphOf(puzzle, spots);
  const { places } = graph;
  const wall = wallOf(puzzle);
  const shown = tool === "target" ? "target" : "start";
  /** @type {(next: Graph, nextPicked?: number, joined?: boolean) => void} */
  function change(next, nextPicked = -1, joined) {
    setPicked(nextPicked);
    onChange(puzzleOn(next, wall), joined);
  }
  /** @type {(spot: number[]) => void} It is linked to the place that was picked, if one was. */
  function add(spot) {
    if (places.length >= MOST_PLACES) return;
    const next = { ...graph, places: [...places, { ...freshToken(graph), spot }] };
    change(places[picked] ? withLinkToggled(next, picked, places.length) : next);
  }
  /** @type {(place: number) => void} */
  function pick(place) {
    if (!places[picked] || picked === place) return setPicked(picked === place ? -1 : place);
    if (tool === "links") return change(withLinkToggled(graph, picked, place));
    const [one, other] = [places[picked][shown], places[place][shown]];
    if (one === wall || other === wall) return setPicked(place);
    change(withPlace(withPlace(graph, picked, { [shown]: other }), place, { [shown]: one }));
  }
  const isWall = places[picked]?.start === wall;
  const toggleWall = () =>
    change(
      withPlace(
        settled(graph, picked),
        picked,
        isWall ? freshToken(graph) : { start: wall, target: wall },
      ),
    );

  return (
    <>
      <div class="line spread part">
        <div class="segmented" role="group" aria-label="What to change">
          {Object.entries(TOOLS).map(([name, [words]]) => (
            <button
              aria-pressed={name === tool}
              onClick={() => {
                setTool(/** @type {keyof TOOLS} */ (name));
                setPicked(-1);
              }}
            >
              {words}
            </button>
          ))}
        </div>
        <button class="quiet" onClick={() => onChange(reshuffled(puzzle))}>
          Shuffle
        </button>
      </div>
      <p class="soft tool-help">{TOOLS[tool][1]}</p>
      {places.length > MOST_PLACES && (
        <p class="notice">{places.length} places are too many to draw.</p>
      )}
      {spots && (
        <GraphDrawing
          {...{ graph, wall, picked }}
          shown={shown}
          marked={marks.map(({ column }) => column)}
          onPick={pick}
          onEmpty={(spot) => (tool === "links" ? add(spot) : setPicked(-1))}
          onMove={(place, spot, joined) => change(withPlace(graph, place, { spot }), -1, joined)}
        />
      )}
      <div class="line">
        {places[picked] && tool !== "links" && !isWall && (
          <Typed
            label="Token"
            size={4}
            value={places[picked][shown]}
            onChange={(token = "") => change(withPlace(graph, picked, { [shown]: token }), picked)}
          />
        )}
        {spots && tool === "links" && (
          <button onClick={() => add(freeSpot(graph))}>Add a place</button>
        )}
        {places[picked] && (
          <button onClick={toggleWall}>{isWall ? "Take the wall away" : "Make it a wall"}</button>
        )}
        {places[picked] && places.length > 1 && (
          <button onClick={() => change(withoutPlace(graph, picked))}>Remove it</button>
        )}
      </div>
      <button class="quiet" onClick={() => onBring("graph")}>
        Paste or open a list of links
      </button>
    </>
  );
}
