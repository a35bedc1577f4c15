// The page's rules against the checker, on random lists of moves.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { isFinished } from "../../web/fold_order.js";
import {
  bandsOf,
  decimal,
  facesUp,
  flatPaper,
  isFoldedUp,
  movingBands,
  tryFold,
} from "../../web/fold_rules.js";
import { firstOrder, isArranged, trySwap } from "../../web/swap_rules.js";
import { answerTo, randomMap, scratch, seeded } from "./program.js";

const below = seeded(2);

/** Mostly legal moves, until the puzzle is done or an illegal one is kept. Returns whether it was done. */
function agreesOnRandomPlay(puzzle, state, propose, attempt, isDone, written) {
  const moves = [];
  let badMove = null;
  for (let tries = 0; tries < 300 && badMove === null && !isDone(state); tries++) {
    const move = propose(state);
    const next = attempt(state, move);
    if (next.refused && below(60) > 0) continue;
    moves.push(written(move));
    if (next.refused) badMove = moves.length - 1;
    else state = next;
  }
  writeFileSync(scratch("plan.json"), JSON.stringify(moves));
  const verdict = answerTo(puzzle, "--check", scratch("plan.json"));
  assert.deepEqual(
    [verdict.works, verdict.bad_move ?? null],
    [isDone(state), badMove],
    JSON.stringify([puzzle, moves]),
  );
  return verdict.works;
}

/** Numbers some panels as a finished pile has them, from either end, and at times exchanges two. */
function wishFor(puzzle, paper) {
  const fromAbove = !below(2);
  const pile = fromAbove ? [...paper.pile].reverse() : [...paper.pile];
  if (below(2)) pile.splice(below(pile.length), 0, ...pile.splice(below(pile.length), 1));
  const isPaged = !below(2);
  const numbers = puzzle.heights.map(() => puzzle.widths.map(() => null));
  pile.forEach(([column, row], i) => {
    const faces = (facesUp(paper, [column, row]) === fromAbove) === below(30) > 0;
    if (below(3)) numbers[row][column] = isPaged ? 2 * i + 2 - faces : i + 1;
  });
  const wanted = numbers.flat().map((number) => ({
    leaf: isPaged ? Math.ceil(number / 2) : Number(number),
    page: isPaged ? Number(number) : 0,
  }));
  return { [isPaged ? "pages" : "order"]: numbers, wanted };
}

/** `open` creases in four are open. With `wishes`, a finished pile is then asked for an order. */
function playFolds(open, wishes) {
  const rounds = open ? 300 : 500;
  let [finished, misordered] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const [heights, widths] = [1 + below(3), 2 + below(3)].map((count) =>
      Array.from({ length: count }, () => 1 + (round % 3 > Math.sign(open) ? 0 : below(3) / 2)),
    );
    const lines = [widths, heights].map((sizes) =>
      sizes.reduce((sums, size) => [...sums, sums.at(-1) + size], [0]).map(String),
    );
    const puzzle = {
      creases: randomMap(heights.length, widths.length, below).map((line) =>
        line.replace(/./g, (letter) => (below(4) < open ? "?" : letter)),
      ),
      widths,
      heights,
      lines,
      layers: round % 2 ? "some" : "all",
    };
    const propose = (paper) => {
      const axis = below(2);
      const move = {
        axis,
        at: decimal(paper.lines[axis][below(lines[axis].length)]),
        low: !below(2),
        up: !below(2),
        bands: null,
      };
      const part = movingBands(paper, move).filter(() => below(4));
      return puzzle.layers === "some" && part.length > 0 ? { ...move, bands: part } : move;
    };
    const written = ({ axis, at, low, up, bands }) => ({
      fold: ["vertical", "horizontal"][axis],
      at: Number(at),
      side: ["right", "left", "bottom", "top"][2 * axis + low],
      direction: up ? "up" : "down",
      panels: bands?.flatMap((band) =>
        bandsOf(flatPaper(puzzle), 1 - axis).map((along) => (axis ? [band, along] : [along, band])),
      ),
    });
    function attempt(paper, move) {
      const next = tryFold(puzzle, paper, move);
      if (wishes && !next.refused && isFoldedUp(next)) {
        Object.assign(puzzle, wishFor(puzzle, next));
        misordered += !isFinished(puzzle, next);
      }
      return next;
    }
    finished += agreesOnRandomPlay(
      puzzle,
      flatPaper(puzzle),
      propose,
      attempt,
      (paper) => isFinished(puzzle, paper),
      written,
    );
  }
  assert.ok(finished > 0.3 * rounds && finished < 0.9 * rounds, `${finished} finished`);
  assert.ok(!wishes || misordered > 20, `${misordered} in the wrong order`);
}

test("folds", () => playFolds(0, false));
test("folds with open creases", () => playFolds(2, false));
test("folds into a wanted stack", () => playFolds(3, true));

test("swaps", () => {
  let finished = 0;
  for (let round = 0; round < 150; round++) {
    const cells = [
      [0, 0, 1],
      [0, 0, 1],
      [1, 1, round % 5 ? 0 : 1],
    ];
    const symmetric = !below(2);
    const grid = (...rows) => rows.map((row) => [...row].map(Number));
    const target = below(2) ? null : grid("011", "100", "100");
    const puzzle = {
      cells,
      moves: symmetric ? ["both"] : ["rows", "columns"],
      targets: [
        { grids: target ? [target] : [grid("010", "101", "010"), grid("101", "010", "101")] },
      ],
    };
    const propose = () => ({
      swap: ["rows", "columns", "both"][below(3)],
      i: below(4),
      j: below(3),
    });
    const asJson = {
      source: cells,
      target: target ?? "chessboard",
      symmetric,
    };
    finished += agreesOnRandomPlay(
      asJson,
      firstOrder(puzzle),
      propose,
      (order, move) => trySwap(puzzle, order, move),
      (order) => isArranged(puzzle, order),
      (move) => move,
    );
  }
  assert.ok(finished > 30 && finished < 130, `${finished} finished`);
});
