import { element } from "./dom.js";
import { isFinished, numberOn } from "./fold_order.js";
import { paperPicture } from "./fold_picture.js";
import {
  bandsOf,
  decimal,
  exact,
  facesUp,
  flatPaper,
  isFoldedUp,
  movingBands,
  openLines,
  tryFold,
  wantsUp,
} from "./fold_rules.js";
import { placeName } from "./fold_tabs.js";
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
const MOST_LISTED_LEAVES = 24;

/** @param {string} letters Those of the sheet. */
function foldLegend(letters) {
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
    ...(/[ud]/.test(letters)
      ? [
          entry("Valley: fold up, toward you", PAPER.front, CREASES.valley),
          entry("Mountain: fold down, away", PAPER.front, CREASES.mountain),
        ]
      : []),
    ...(letters.includes("?") ? [entry("Open: fold either way", PAPER.front, CREASES.open)] : []),
    entry("The back of the sheet", PAPER.back),
  );
}

/** @type {(wanted: import("./fold_rules.js").Wanted[]) => string} */
function foldGoal(wanted) {
  const leaves = wanted.filter(({ leaf }) => leaf > 0);
  if (leaves.length === 0) return "Fold the sheet down to one panel.";
  if (leaves.some(({ page }) => page > 0))
    return "Fold the sheet so that its pages read in order, from either end.";
  if (leaves.length === 1 && leaves[0].leaf === 1)
    return "Fold the sheet so that panel 1 is the cover.";
  return "Fold the sheet so that its numbers lie in order, from either end.";
}

/** @type {(data: import("./fold_picture.js").FoldScene) => import("./game.js").Game<FoldState, FoldMove>} */
export function foldGame(data) {
  const start = flatPaper(data);
  const isOrdered = Boolean(data.wanted?.length);
  /** @type {(paper: FoldState, move: FoldMove) => boolean} */
  const isLegal = (paper, move) => !("refused" in tryFold(data, paper, move));
  /** @type {(paper: FoldState, axis: number, line: number) => number[]} */
  const hingesAt = (paper, axis, line) =>
    openLines(paper, axis).filter((other) => paper.lines[axis][other] === paper.lines[axis][line]);

  /** @type {(paper: FoldState, axis: number, line: number) => FoldMove[]} The shorter side, the way that the creases there want: both ways if all are open. */
  function plainFolds(paper, axis, line) {
    const sorted = [...paper.lines[axis]].sort((a, b) => (a < b ? -1 : 1));
    const at = paper.lines[axis][line];
    const wish = [line, ...hingesAt(paper, axis, line)]
      .flatMap((hinge) =>
        bandsOf(paper, 1 - axis).map((along) => wantsUp(data, paper, axis, hinge, along)),
      )
      .find((up) => up !== null);
    return (wish === undefined ? [true, false] : [wish]).map((up) => ({
      axis,
      at: decimal(at),
      low: 2n * at <= sorted[0] + sorted[sorted.length - 1],
      up,
      bands: null,
    }));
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
    help: `Pick a crease to fold ${data.layers === "all" ? "through all layers" : "some layers at"}. ${foldGoal(data.wanted ?? [])}`,
    key: [],
    legend: [foldLegend([...data.creases, ...(data.chosen ?? [])].join())],
    attempt: (paper, move) => tryFold(data, paper, move),
    isSolved: (paper) => isFinished(data, paper),
    picture: (paper, move) => paperPicture(data, paper, move),
    // Through all layers, which side moved only changes how the same packet lies on the table,
    // and the layers matter only to a wanted stack.
    fingerprint: (paper) =>
      data.layers === "all" && !isOrdered ? String(paper.folded) : `${paper.lines} ${paper.pile}`,

    isStuck: (paper) =>
      [0, 1].every((axis) =>
        openLines(paper, axis).every((line) => {
          if (data.layers === "all") return !isLegal(paper, plainFolds(paper, axis, line)[0]);
          const hinges = hingesAt(paper, axis, line);
          return (
            line !== hinges[0] ||
            (hinges.length < MOST_PIECES && partialFolds(paper, axis, hinges).length === 0)
          );
        }),
      ),

    whyStuck(paper) {
      if (!isFoldedUp(paper)) return "";
      const leaves = paper.pile
        .map((panel) => numberOn(data, panel, facesUp(paper, panel)) || "blank")
        .reverse();
      return `It is folded, but in the wrong order${leaves.length > MOST_LISTED_LEAVES ? "" : `: from the top, ${leaves.join(", ")}`}.`;
    },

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
      return data.layers === "all" && !isOrdered && line
        ? plainFolds(paper, move.axis, line)[0]
        : move;
    },

    words(paper, { axis, at, low, up, bands }) {
      const side = SIDES[axis][Number(low)];
      const place = placeName(data, paper, axis, exact(at));
      const what = bands
        ? `${["column", "row"][axis]}${bands.length === 1 ? "" : "s"} ${bands.map((band) => band + data.first).join(", ")} from the ${side}`
        : `the ${side} side`;
      return `Fold ${what} ${up ? "up, toward you" : "down, away from you"}, at ${AXES[axis]} line ${place}`;
    },

    choose(paper, _, id) {
      const [axis, line] = id.split(":").map(Number);
      if (paper.folded[axis][line]) return { picked: null, moves: [] };
      const plain = plainFolds(paper, axis, line);
      const moves =
        data.layers === "some"
          ? partialFolds(paper, axis, hingesAt(paper, axis, line))
          : plain.filter((move) => isLegal(paper, move));
      return moves.length > 1
        ? { picked: id, prompt: data.layers === "some" ? "Which part moves?" : "Which way?", moves }
        : { picked: null, moves: [moves[0] ?? plain[0]] };
    },
  };
}
