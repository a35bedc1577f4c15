import { isGap } from "../../../web/looks.js";
import { graphOf, isGraph, spotsOf } from "../graphs.js";
import { cellsOf, creasesOf, gridSize, isSwap, sizeOf, symbolsOf } from "../puzzles.js";
import { CREASES, swatchesOf } from "./looks.js";

/** @import { FoldPuzzle, Grid, Puzzle } from "../../module/api.js" */

const MOST_CELLS = 1024;
const MOST_LETTERED_LINES = 6;

/** @param {{grid: Grid}} props */
function Cells({ grid }) {
  const symbols = symbolsOf([grid]);
  const swatches = swatchesOf(symbols);
  const isLettered = symbols.length > 2 && Math.max(...gridSize(grid)) <= MOST_LETTERED_LINES;
  return (
    <>
      {cellsOf(grid).map((row, y) =>
        row.map((cell, x) => (
          <g style={swatches[cell].style}>
            {!(isLettered && isGap(cell)) && <rect x={x} y={y} width="1" height="1" />}
            {isLettered && /^[\p{L}\p{N}]{1,2}$/u.test(cell) && (
              <text x={x + 0.5} y={y + 0.66}>
                {cell}
              </text>
            )}
          </g>
        )),
      )}
    </>
  );
}

/** @param {{sheet: FoldPuzzle, height: number}} props */
const Creases = ({ sheet, height }) => (
  <>
    {creasesOf(sheet).map((letters, line) =>
      [...letters].map((letter, x) => (
        <path
          class="crease"
          style={CREASES[letter]?.style}
          d={
            line % 2
              ? `M${x} ${((line + 1) / 2) * height}h1`
              : `M${x + 1} ${(line / 2) * height}v${height}`
          }
        />
      )),
    )}
    {(sheet.pages ?? sheet.order)?.map((row, y) =>
      row.map((number, x) => (
        <text x={x + 0.5} y={(y + 0.5) * height + 0.15}>
          {number}
        </text>
      )),
    )}
  </>
);

/** @param {{graph: import("../graphs.js").Graph, spots: number[][]}} props */
function Tokens({ graph: { places, links }, spots }) {
  const swatches = swatchesOf(symbolsOf([[places.map(({ start }) => start)]]));
  const least = [0, 1].map((a) => Math.min(...spots.map((spot) => spot[a])) - 0.6);
  const extent = least.map((low, a) => Math.max(...spots.map((spot) => spot[a])) + 0.6 - low);
  return (
    <svg class="thumbnail" viewBox={[...least, ...extent].join(" ")} aria-hidden="true">
      {links.map(
        ([a, b]) => spots[a] && spots[b] && <path class="link" d={`M${spots[a]}L${spots[b]}`} />,
      )}
      {spots.map(([x, y], place) => (
        <rect
          style={swatches[places[place].start].style}
          x={x - 0.5}
          y={y - 0.5}
          width="1"
          height="1"
          rx="0.5"
        />
      ))}
    </svg>
  );
}

/** A small picture of a puzzle's start, which needs no engine. @param {{puzzle: Puzzle}} props */
export function Thumbnail({ puzzle }) {
  const [rows, columns] = sizeOf(puzzle);
  const spots = isSwap(puzzle) && isGraph(puzzle) && spotsOf(puzzle);
  if (spots) return <Tokens graph={graphOf(puzzle)} spots={spots} />;
  if (rows * columns > MOST_CELLS)
    return (
      <span class="thumbnail">
        {rows} × {columns}
      </span>
    );
  const height = isSwap(puzzle) ? 1 : rows === 1 ? 2 : 1.3;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${columns} ${rows * height}`} aria-hidden="true">
      {!isSwap(puzzle) && <rect class="paper" width={columns} height={rows * height} />}
      {isSwap(puzzle) ? <Cells grid={puzzle.source} /> : <Creases sheet={puzzle} height={height} />}
    </svg>
  );
}
