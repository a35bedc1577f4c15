import { element } from "./dom.js";
import { paperPicture, placeName } from "./fold_picture.js";
import {
  bandsOf,
  decimal,
  exact,
  flatPaper,
  isFoldedUp,
  movingBands,
  openLines,
  tryFold,
  wantsUp,
} from "./fold_rules.js";
import { CREASES, drawCrease, PAPER } from "./looks.js";

/** @typedef {import("./fold_rules.js").Fold} FoldMove */
/** @typedef {import("./fold_rules.js").Paper} FoldState */

const AXES = ["vertical", "horizontal"];
const SIDES = [
  ["right", "left"],
  ["bottom", "top"],
];
/** Of more loose pieces at one place than this, not every choice is offered. */
const MOST_PIECES = 8;

function foldLegend() {
  /** @type {(words: string, fill: string, crease?: {colour: string, dash: number[]}) => Node} */
  const entry = (words, fill, crease) => {
    const sample = element("canvas", { width: "72", height: "32", "aria-hidden": "true" });
    const pen = /** @type {CanvasRenderingContext2D} */ (sample.getContext("2d"));
    pen.scale(2, 2);
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 36, 16);
    if (crease) drawCrease(pen, [3, 8], [33, 8], crease.colour, crease.dash);
    return element("li", {}, sample, words);
  };
  return element(
    "ul",
    { class: "player-legend" },
    entry("Valley: fold up, toward you", PAPER.front, CREASES.valley),
    entry("Mountain: fold down, away", PAPER.front, CREASES.mountain),
    entry("The back of the sheet", PAPER.back),
  );
}

/** @type {(data: import("./fold_picture.js").FoldScene) => import("./game.js").Game<FoldState, FoldMove>} */
export function foldGame(data) {
  const start = flatPaper(data);
  /** @type {(paper: FoldState, move: FoldMove) => boolean} */
  const isLegal = (paper, move) => !("refused" in tryFold(data, paper, move));
  /** @type {(paper: FoldState, axis: number, line: number) => number[]} */
  const hingesAt = (paper, axis, line) =>
    openLines(paper, axis).filter((other) => paper.lines[axis][other] === paper.lines[axis][line]);

  /** @type {(paper: FoldState, axis: number, line: number) => FoldMove} The shorter side, the way that this line wants. */
  function plainFold(paper, axis, line) {
    const sorted = [...paper.lines[axis]].sort((a, b) => (a < b ? -1 : 1));
    const at = paper.lines[axis][line];
    return {
      axis,
      at: decimal(at),
      low: 2n * at <= sorted[0] + sorted[sorted.length - 1],
      up: wantsUp(data, paper, axis, line, 0),
      bands: null,
    };
  }

  /** @type {(paper: FoldState, axis: number, hinges: number[]) => FoldMove[]} The legal folds at one place. */
  function partialFolds(paper, axis, hinges) {
    const ends = [0, ...hinges, bandsOf(paper, axis).length];
    const pieces = ends.slice(1).map((end, i) => bandsOf(paper, axis).slice(ends[i], end));
    const at = decimal(paper.lines[axis][hinges[0]]);
    return [true, false].flatMap((low) => {
      const far = movingBands(paper, { axis, at, low: !low, up: true, bands: null });
      const free = pieces.filter((piece) => !piece.some((band) => far.includes(band)));
      const parts = free
        .slice(0, MOST_PIECES)
        .reduce(
          (unions, piece) => [...unions, ...unions.map((union) => [...union, ...piece])],
          /** @type {number[][]} */ ([[]]),
        );
      if (free.length > MOST_PIECES) parts.push(free.flat());
      return parts
        .flatMap((bands) => [true, false].map((up) => ({ axis, at, low, up, bands })))
        .filter((move) => isLegal(paper, move));
    });
  }

  return {
    start,
    noun: "fold",
    help: `Pick a crease to fold ${data.layers === "all" ? "through all layers" : "some layers at"}. Fold the sheet down to one panel.`,
    key: [foldLegend()],
    attempt: (paper, move) => tryFold(data, paper, move),
    isSolved: isFoldedUp,
    picture: (paper, move) => paperPicture(data, paper, move),
    // Through all layers, which side moved only changes how the same packet lies on the table.
    fingerprint: (paper) =>
      data.layers === "all" ? String(paper.folded) : `${paper.lines} ${paper.pile}`,

    isStuck: (paper) =>
      [0, 1].every((axis) =>
        openLines(paper, axis).every((line) => {
          if (data.layers === "all") return !isLegal(paper, plainFold(paper, axis, line));
          const hinges = hingesAt(paper, axis, line);
          return (
            line !== hinges[0] ||
            (hinges.length < MOST_PIECES && partialFolds(paper, axis, hinges).length === 0)
          );
        }),
      ),

    read(json, paper) {
      const axis = AXES.indexOf(json?.fold);
      if (axis < 0 || !SIDES[axis].includes(json.side)) return null;
      // A number may have lost digits, so the place is taken from the paper.
      const wanted = json.at ?? data.lines[axis][json.line];
      const places = openLines(paper, axis).map((line) => decimal(paper.lines[axis][line]));
      const at =
        places.find((place) => place === wanted) ??
        places.find((place) => Number(place) === Number(wanted));
      const bands =
        Array.isArray(json.panels) && json.panels.length > 0
          ? bandsOf(paper, axis).filter((band) =>
              json.panels.some((/** @type {number[]} */ panel) => panel?.[1 - axis] === band),
            )
          : null;
      return at === undefined
        ? null
        : { axis, at, low: json.side === SIDES[axis][1], up: json.direction === "up", bands };
    },

    write: ({ axis, at, low, up, bands }) => ({
      fold: AXES[axis],
      at,
      side: SIDES[axis][Number(low)],
      direction: up ? "up" : "down",
      ...(bands && {
        panels: bands.flatMap((band) =>
          bandsOf(start, 1 - axis).map((along) => (axis === 0 ? [along, band] : [band, along])),
        ),
      }),
    }),

    asPlayed(paper, move, from) {
      const line = openLines(from, move.axis).find(
        (k) => decimal(from.lines[move.axis][k]) === move.at,
      );
      return data.layers === "all" && line ? plainFold(paper, move.axis, line) : move;
    },

    words(_, { axis, at, low, up, bands }) {
      const side = SIDES[axis][Number(low)];
      const place = placeName(data, axis, exact(at));
      const what = bands
        ? `${["column", "row"][axis]}${bands.length === 1 ? "" : "s"} ${bands.map((band) => band + data.first).join(", ")} from the ${side}`
        : `the ${side} side`;
      return `Fold ${what} ${up ? "up, toward you" : "down, away from you"}, at ${place.includes("=") ? "" : `${AXES[axis]} line `}${place}`;
    },

    choose(paper, _, id) {
      const [axis, line] = id.split(":").map(Number);
      if (paper.folded[axis][line]) return { picked: null, moves: [] };
      const moves =
        data.layers === "some" ? partialFolds(paper, axis, hingesAt(paper, axis, line)) : [];
      return moves.length > 1
        ? { picked: id, prompt: "Which part moves?", moves }
        : { picked: null, moves: [moves[0] ?? plainFold(paper, axis, line)] };
    },
  };
}
