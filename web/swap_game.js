import { element } from "./dom.js";
import { graphPictures } from "./graph_picture.js";
import { stillPicture } from "./stage.js";
import { cellSwapWords, chooseHandle } from "./swap_handles.js";
import { gridPictures } from "./swap_picture.js";
import { arranged, firstOrder, isArranged, trySwap, WILD } from "./swap_rules.js";
import { TILE_LOOKS, wantedTiles } from "./tiles.js";

/** @typedef {import("./swap_picture.js").SwapScene} SwapScene */

/** @type {typeof gridPictures} */
const swapPictures = (scene, bare) => (scene.spots ? graphPictures : gridPictures)(scene, bare);

function tileLegend() {
  /** @type {(look: {fill: string, ink: string}, sign: string, words: string) => Node} */
  const entry = ({ fill, ink }, sign, words) =>
    element(
      "li",
      {},
      element("span", { style: `background:${fill};color:${ink}`, "aria-hidden": "true" }, sign),
      words,
    );
  return element(
    "ul",
    { class: "player-legend" },
    entry(TILE_LOOKS.right, "✓", "Right place"),
    entry(TILE_LOOKS.wrong, "", "Wrong place"),
  );
}

/** @type {(scene: SwapScene, target: SwapScene["targets"][0], index: number) => Node[]} */
function targetFigure(scene, { grids, name, rowLabels, columnLabels }, index) {
  if (grids.length === 0) return [];
  const goal = { ...scene, cells: grids[0], rowLabels, columnLabels };
  const caption = scene.targets.length > 1 ? `Target ${index + 1}` : "Target";
  const canvas = stillPicture(swapPictures(goal, true)(firstOrder(goal), null), [300, 300], {});
  const rows = grids[0].map((row) =>
    row.map((symbol) => (symbol === WILD ? "any" : scene.texts[symbol])).join(" "),
  );
  const zoom = element(
    "button",
    {
      type: "button",
      "aria-pressed": "false",
      "aria-label": `${caption}: enlarge`,
      "aria-description": rows.length <= 12 ? rows.join("; ") : name,
    },
    canvas,
  );
  zoom.onclick = () =>
    zoom.setAttribute("aria-pressed", String(zoom.getAttribute("aria-pressed") === "false"));
  const orders = Object.entries({ Rows: rowLabels, Columns: columnLabels })
    .filter(([, labels]) => labels.length > 0)
    .map(([lines, labels]) => element("div", {}, `${lines}: ${labels.join(", ")}`));
  return [
    element(
      "figure",
      { class: "player-target" },
      zoom,
      element(
        "figcaption",
        {},
        grids.length > 1 ? `${caption}, or its opposite` : caption,
        ...(grids[0].flat().includes(WILD) ? [element("div", {}, "Striped: any value")] : []),
        ...orders,
      ),
    ),
  ];
}

/** @type {(json: any) => import("./swap_rules.js").Swap | null} */
function readSwap(json) {
  const { swap, flip, i, j, a, b } = json ?? {};
  /** @type {(pair: unknown) => boolean} */
  const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(Number.isInteger);
  if (swap === "cells") return isPair(a) && isPair(b) ? { swap, a, b } : null;
  if (swap === undefined) return Number.isInteger(i) ? { flip, i } : null;
  return isPair([i, j]) ? { swap, i, j } : null;
}

/** @type {(scene: SwapScene) => import("./game.js").Game<import("./swap_rules.js").Order, import("./swap_rules.js").Swap>} */
export function swapGame(scene) {
  const goal =
    scene.targets.length > 1 ? "any of the targets" : (scene.targets[0]?.name ?? "the target");
  const hasFlips = scene.flips.length > 0;
  // Then the grid as it is shown does not tell all that matters.
  const hasHiddenState = scene.targets.some(
    (target) =>
      target.rowLabels.length + target.columnLabels.length > 0 ||
      (hasFlips && String(target.opposites) !== String(scene.opposites)),
  );
  const start = firstOrder(scene);
  const canMove = scene.moves.some((kind) =>
    (kind === "rows" || kind === "columns" ? [start[kind]] : [start.rows, start.columns]).some(
      (lines) => lines.length > 1,
    ),
  );
  return {
    start,
    noun: hasFlips ? "move" : "swap",
    help: `${scene.help.replace(/^Pick two/, "Drag or pick two")}${hasFlips ? " Pick its ◐ for that." : ""} Make ${goal}.`,
    key: scene.targets.flatMap((target, index) => targetFigure(scene, target, index)),
    legend: wantedTiles(scene) ? [tileLegend()] : [],
    read: readSwap,
    write: (move) => move,
    attempt: (order, move) => trySwap(scene, order, move),
    isSolved: (order) => isArranged(scene, order),
    isStuck: () => !canMove && !hasFlips,
    fingerprint: (order) =>
      JSON.stringify(hasHiddenState ? order : arranged(order, scene.opposites)),
    asPlayed: (_, move) => move,
    picture: swapPictures(scene),
    choose: (_, picked, id) => chooseHandle(scene, picked, id),

    words(order, move) {
      if ("a" in move) return cellSwapWords(scene, order, move);
      const lines = "flip" in move ? move.flip : move.swap;
      const byRows = lines === "rows" || (lines === "both" && scene.rowLabels.length > 0);
      const named = (/** @type {number} */ k) => {
        const label = byRows
          ? scene.rowLabels[order.rows[k]]
          : scene.columnLabels[order.columns[k]];
        return `${k + scene.first}${label === undefined ? "" : ` (${label})`}`;
      };
      if ("flip" in move) return `Flip ${byRows ? "row" : "column"} ${named(move.i)}`;
      return `Swap ${lines === "both" ? "rows and columns" : lines} ${named(move.i)} and ${named(move.j)}`;
    },
  };
}
