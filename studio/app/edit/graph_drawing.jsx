// A graph whose places are buttons, to tap or to drag.
import { useRef } from "preact/hooks";

import { clearSide } from "../../../web/geometry.js";
import { TILE_LOOKS } from "../../../web/tiles.js";
import { swatchesOf } from "../parts/looks.js";
import { list, symbolsOf } from "../puzzles.js";

/** @import { Graph } from "../graphs.js" */

/** In the tokens' diameters. */
const [LEAST_EXTENT, MARGIN, LEAST_APART] = [[6, 4.5], 0.9, 1.35];

/** @type {(graph: Graph) => number[][]} */
const spotsIn = ({ places }) => places.map(({ spot }) => spot ?? [0, 0]);

/** @type {(graph: Graph) => number[]} */
const extentOf = (graph) =>
  LEAST_EXTENT.map((least, a) => Math.max(least, ...spotsIn(graph).map((spot) => spot[a])));

/** @type {(graph: Graph, spot: number[], except?: number) => boolean} */
const isFree = (graph, [x, y], except) =>
  spotsIn(graph).every(
    (spot, i) => i === except || Math.hypot(spot[0] - x, spot[1] - y) >= LEAST_APART,
  );

/** @type {(graph: Graph) => number[]} The first that is free, with a new row if the drawing is full. */
export function freeSpot(graph) {
  const [columns, rows] = extentOf(graph).map((length) => Math.floor(length / 1.5) + 1);
  const spots = list(columns * (rows + 2), (i) => [
    1.5 * (i % columns),
    1.5 * Math.floor(i / columns),
  ]);
  return spots.find((spot) => isFree(graph, spot)) ?? [0, 0];
}

/**
 * @param {object} props
 * @param {Graph} props.graph
 * @param {"start" | "target"} props.shown Whose tokens lie on the places.
 * @param {string} props.wall
 * @param {number} props.picked
 * @param {number[]} props.marked
 * @param {(place: number) => void} props.onPick
 * @param {(spot: number[]) => void} props.onEmpty
 * @param {(place: number, spot: number[], joined: boolean) => void} props.onMove
 */
export function GraphDrawing({ graph, shown, wall, picked, marked, onPick, onEmpty, onMove }) {
  const field = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drag = useRef({ place: -1, hasMoved: false });
  const [spots, extent] = [spotsIn(graph), extentOf(graph)];
  const whole = extent.map((length) => length + 2 * MARGIN);
  const swatches = swatchesOf(
    symbolsOf([[graph.places.flatMap(({ start, target }) => [start, target])]]),
  );
  const isLettered = Object.values(swatches).filter(({ text }) => text).length > 2;
  /** @type {(token: string, isRight: boolean) => object} As in the player. */
  function styleOf(token, isRight) {
    const standing = shown === "target" ? "plain" : isRight ? "right" : "wrong";
    const { fill, ink } = TILE_LOOKS[token === wall ? "fixed" : standing];
    return isLettered || token === wall
      ? { "--tint": fill, "--lettering": ink }
      : swatches[token].style;
  }
  const nameOf = (/** @type {number} */ place) => graph.places[place]?.name ?? place + 1;

  /** @type {(event: MouseEvent) => number[]} On a lattice, which keeps a drawing tidy. */
  function spotAt({ clientX, clientY }) {
    const { left = 0, top = 0, width = 1 } = field.current?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top].map((at, a) =>
      Math.max(0, Math.min(extent[a], Math.round(2 * ((at * whole[0]) / width - MARGIN)) / 2)),
    );
  }
  /** @type {(event: PointerEvent) => void} */
  function move(event) {
    const [{ place, hasMoved }, spot] = [drag.current, spotAt(event)];
    if (!event.buttons || !spots[place]) return;
    const distance = Math.hypot(spot[0] - spots[place][0], spot[1] - spots[place][1]);
    if (distance < (hasMoved ? 0.1 : 0.9) || !isFree(graph, spot, place)) return;
    drag.current.hasMoved = true;
    onMove(place, spot, hasMoved);
  }

  return (
    <div class="scrolls">
      <div
        ref={field}
        class="graph"
        role="group"
        aria-label="The graph"
        style={{
          aspectRatio: whole.join(" / "),
          minWidth: `${1.6 * whole[0]}rem`,
          "--side": `${100 / whole[0]}%`,
        }}
        onClick={(event) =>
          event.target === field.current && isFree(graph, spotAt(event)) && onEmpty(spotAt(event))
        }
      >
        <svg viewBox={[-MARGIN, -MARGIN, ...whole].join(" ")} aria-hidden="true">
          {graph.links.map(
            ([a, b]) => spots[a] && spots[b] && <path d={`M${spots[a]}L${spots[b]}`} />,
          )}
          {spots.map((spot, place) => {
            const [x, y] = clearSide(spots, graph.links, place).map(
              (step, a) => spot[a] + 0.75 * step,
            );
            return (
              <text x={x} y={y + 0.1}>
                {nameOf(place)}
              </text>
            );
          })}
        </svg>
        {graph.places.map(({ [shown]: token, start, target }, place) => {
          const ends = graph.links
            .filter((link) => link.includes(place))
            .map(([a, b]) => nameOf(a + b - place));
          const [left, top] = spots[place].map((at, a) => `${(100 * (at + MARGIN)) / whole[a]}%`);
          return (
            <button
              class={`swatch${token === wall ? " wall" : ""}${marked.includes(place) ? " at-fault" : ""}`}
              style={{ left, top, ...styleOf(token, start === target) }}
              aria-label={`Place ${nameOf(place)}: ${token === wall ? "wall" : token || "empty"}`}
              aria-description={ends.length > 0 ? `Linked to ${ends.join(", ")}` : "No links"}
              aria-pressed={place === picked}
              onPointerDown={({ currentTarget, pointerId }) => {
                drag.current = { place, hasMoved: false };
                currentTarget.setPointerCapture(pointerId);
              }}
              onPointerMove={move}
              onClick={({ detail }) => (detail > 0 && drag.current.hasMoved) || onPick(place)}
            >
              {swatches[token].text}
            </button>
          );
        })}
      </div>
    </div>
  );
}
