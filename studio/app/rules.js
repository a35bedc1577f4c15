// The rules of a swap puzzle as the page offers them: one kind of swap, and what may be added to it.

/** @import { Rules, Target } from "../module/api.js" */

/** @type {Record<string, {name: string, rules: Rules}>} */
export const SWAP_KINDS = {
  lines: { name: "two rows or two columns", rules: {} },
  rows: { name: "two rows", rules: { only: "rows" } },
  columns: { name: "two columns", rules: { only: "columns" } },
  both: { name: "rows and columns together", rules: { symmetric: true } },
  cells: { name: "two cells", rules: { cells: true } },
  flips: { name: "nothing: lines only flip", rules: { only: "flips" } },
};

/** @type {Record<string, {name: string, notWith: string[]}>} Each with the kinds that it does not go with. */
export const EXTRA_RULES = {
  adjacent: { name: "Only neighbours swap", notWith: ["flips"] },
  flips: { name: "A move may also flip a line", notWith: ["both", "cells", "flips"] },
  match_labels: { name: "Labels must match the target’s too", notWith: ["cells"] },
};

/** These are set by the kind of swap, and by the editors. */
export const IMPLIED_RULES = ["symmetric", "cells", "only", "wild", "along", "fixed"];

/** @type {(targets: Target[]) => string | undefined} */
export const forcedKind = (targets) => (targets.includes("prism") ? "both" : undefined);

/** @type {(rules: Rules) => string} */
export const kindOf = ({ cells, along, symmetric, only }) =>
  cells || along ? "cells" : symmetric ? "both" : (only ?? "lines");

/** @type {(rules: Rules) => boolean} */
export const allowsFlips = ({ flips, only }) => Boolean(flips) || only === "flips";

/** @type {(kind: string) => Rules} The change that picks a kind, and drops what does not go with it. */
export const asKind = (kind) => ({
  symmetric: undefined,
  cells: undefined,
  only: undefined,
  ...(kind !== "cells" && { along: undefined, fixed: undefined }),
  ...Object.fromEntries(
    Object.entries(EXTRA_RULES)
      .filter(([, { notWith }]) => notWith.includes(kind))
      .map(([name]) => [name, undefined]),
  ),
  ...SWAP_KINDS[kind].rules,
});

/** @type {<T extends Rules>(rules: T, targets: Target[]) => T} Without those that a target's own rule excludes. */
export function fittedTo(rules, targets) {
  const kind = forcedKind(targets);
  return kind ? { ...rules, ...asKind(kind), symmetric: rules.symmetric } : rules;
}
