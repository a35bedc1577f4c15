// Whether folded paper is the wanted stack. It may be read from either end.
import { bandsOf, bandsOverlap, facesUp, isFoldedUp } from "./fold_rules.js";

/** @typedef {import("./fold_rules.js").FoldPuzzle} OrderedPuzzle */
/** @typedef {import("./fold_rules.js").Paper} OrderedPaper */

/** @type {(puzzle: OrderedPuzzle, panel: number[]) => import("./fold_rules.js").Wanted} */
export const wantedOf = ({ wanted, lines }, [column, row]) =>
  wanted?.[row * (lines[0].length - 1) + column] ?? { leaf: 0, page: 0 };

/** @type {(puzzle: OrderedPuzzle, panel: number[], front: boolean) => string} What is printed on that face, if anything. */
export function numberOn(puzzle, panel, front) {
  const { leaf, page } = wantedOf(puzzle, panel);
  return page ? `p${front ? page : 4 * leaf - 1 - page}` : String(leaf || "");
}

/**
 * Panels that lie side by side may be numbered in any order, so each number goes to the uncovered
 * panel that can least wait.
 * @type {(leaves: number[], covers: (earlier: number, later: number) => boolean) => boolean}
 */
function canBeNumbered(leaves, covers) {
  const deadlines = leaves.map((leaf) => leaf || leaves.length);
  const coverings = leaves.map(() => 0);
  for (let i = leaves.length - 1; i >= 0; i--)
    for (let later = i + 1; later < leaves.length; later++)
      if (covers(i, later)) {
        deadlines[i] = Math.min(deadlines[i], deadlines[later] - 1);
        coverings[later]++;
      }
  for (let number = 1; number <= leaves.length; number++) {
    let next = -1;
    for (const [i, leaf] of leaves.entries())
      if (coverings[i] === 0 && leaf <= number && (next < 0 || deadlines[i] < deadlines[next]))
        next = i;
    if (next < 0 || deadlines[next] < number) return false;
    coverings[next] = Infinity;
    for (let later = next + 1; later < leaves.length; later++)
      if (covers(next, later)) coverings[later]--;
  }
  return true;
}

/** @type {(puzzle: OrderedPuzzle, paper: OrderedPaper) => boolean} Every crease is folded, and every wanted leaf has its place. */
export function isFinished(puzzle, paper) {
  if (!isFoldedUp(paper)) return false;
  if (!puzzle.wanted?.length) return true;
  const [across, down] = [0, 1].map((axis) =>
    bandsOf(paper, axis).map((a) =>
      bandsOf(paper, axis).map((b) => bandsOverlap(paper, axis, a, b)),
    ),
  );
  return [true, false].some((fromAbove) => {
    const pile = fromAbove ? [...paper.pile].reverse() : paper.pile;
    const wishes = pile.map((panel) => wantedOf(puzzle, panel));
    return (
      wishes.every(
        ({ page }, i) => !page || (page % 2 === 1) === (facesUp(paper, pile[i]) === fromAbove),
      ) &&
      canBeNumbered(
        wishes.map(({ leaf }) => leaf),
        (a, b) => across[pile[a][0]][pile[b][0]] && down[pile[a][1]][pile[b][1]],
      )
    );
  });
}
