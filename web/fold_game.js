import {
  bandsOf,
  decimal,
  flatPaper,
  isFoldedUp,
  movingBands,
  openLines,
  tryFold,
  wantsUp,
} from "./fold_rules.js";
import { bounds, drawPaper, project, reachOf, units } from "./fold_scene.js";
import { handle, shape } from "./shapes.js";

/** @typedef {import("./fold_rules.js").Fold} FoldMove */
/** @typedef {import("./fold_rules.js").Paper} FoldState */

const SIDES = [
  ["right", "left"],
  ["bottom", "top"],
];

/** @type {(stage: Element, kind: string, axis: number, across: number, ends: number[]) => void} */
function drawLine(stage, kind, axis, across, ends) {
  const [[x1, y1], [x2, y2]] = ends.map((along) =>
    project(axis === 0 ? [across, along, 0] : [along, across, 0]),
  );
  shape(stage, "line", { class: kind, x1, y1, x2, y2 });
}

/** @type {(data: import("./fold_rules.js").FoldPuzzle) => import("./shapes.js").Game<FoldState, FoldMove>} */
export function foldGame(data) {
  /** @type {(paper: FoldState, axis: number, line: number) => FoldMove} The shorter side, the way that this line wants. */
  function plainFold(paper, axis, line) {
    const [low, high] = bounds(paper, axis);
    const at = paper.lines[axis][line];
    return {
      axis,
      at: decimal(at),
      low: 2 * units(at) <= low + high,
      up: wantsUp(data, paper, axis, line, 0),
      bands: null,
    };
  }

  /** @type {(paper: FoldState, axis: number, hinges: number[]) => FoldMove[]} The legal folds at one place. */
  function partialFolds(paper, axis, hinges) {
    const ends = [0, ...hinges, bandsOf(paper, axis).length];
    const pieces = ends.slice(1).map((end, i) => bandsOf(paper, axis).slice(ends[i], end));
    const at = decimal(paper.lines[axis][hinges[0]]);
    const mostPieces = 8;
    return [true, false].flatMap((low) => {
      const far = movingBands(paper, { axis, at, low: !low, up: true, bands: null });
      const free = pieces.filter((piece) => !piece.some((band) => far.includes(band)));
      const parts = free
        .slice(0, mostPieces)
        .reduce(
          (unions, piece) => [...unions, ...unions.map((union) => [...union, ...piece])],
          /** @type {number[][]} */ ([[]]),
        );
      if (free.length > mostPieces) parts.push(free.flat());
      return parts
        .flatMap((bands) => [true, false].map((up) => ({ axis, at, low, up, bands })))
        .filter((move) => typeof tryFold(data, paper, move) !== "string");
    });
  }

  /** @type {(move: FoldMove) => string} */
  const wordsFor = ({ axis, low, up, bands }) =>
    `${axis === 0 ? "Column" : "Row"}${bands?.length === 1 ? "" : "s"} ${bands?.join(", ")} ${up ? "up" : "down"} from the ${SIDES[axis][Number(low)]}`;

  return {
    start: flatPaper(data),
    help: `Pick a crease to fold ${data.layers === "all" ? "through all layers" : "some layers at"}. Dashes are valleys; dashes with dots are mountains.`,
    attempt: (paper, move) => tryFold(data, paper, move),
    isSolved: isFoldedUp,
    drawGoal: () => false,

    draw(stage, paper, move, part, marks) {
      const after = move ? tryFold(data, paper, move) : paper;
      drawPaper(stage, data, paper, typeof after === "string" ? paper : after, move, part);
      for (const { kind, row, column } of marks) {
        const [axis, line, along] = kind === "vertical" ? [0, column, row] : [1, row, column];
        drawLine(
          stage,
          "marked",
          axis,
          units(paper.lines[axis][line]),
          paper.lines[1 - axis].slice(along, along + 2).map(units),
        );
      }
    },

    addHandles(stage, paper, offer) {
      const reach = reachOf(paper);
      for (const axis of [0, 1]) {
        const open = openLines(paper, axis);
        const places = [...new Set(open.map((line) => paper.lines[axis][line]))].sort((a, b) =>
          a < b ? -1 : 1,
        );
        for (const at of places) {
          const hinges = open.filter((line) => paper.lines[axis][line] === at);
          const button = handle(
            stage,
            `${axis === 0 ? "vertical" : "horizontal"} crease at ${decimal(at)}`,
            () => {
              const moves = data.layers === "some" ? partialFolds(paper, axis, hinges) : [];
              offer(
                moves.length > 0
                  ? moves.map((move) => ({ move, words: wordsFor(move) }))
                  : [{ move: plainFold(paper, axis, hinges[0]), words: "" }],
              );
            },
          );
          const [low, high] = bounds(paper, 1 - axis);
          const knob = axis === 0 ? high + 0.075 * reach : low - 0.055 * reach;
          drawLine(button, "reach", axis, units(at), [low, high]);
          const [cx, cy] = project(axis === 0 ? [units(at), knob, 0] : [knob, units(at), 0]);
          shape(button, "circle", {
            class: "knob",
            cx,
            cy,
            r: reach * Math.min(0.036, 0.4 / (places.length + 1)),
          });
        }
      }
    },
  };
}
