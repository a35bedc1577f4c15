import { element } from "./dom.js";
import { stillPicture } from "./stage.js";
import { gridPictures } from "./swap_picture.js";
import { arranged, firstOrder, isArranged, trySwap } from "./swap_rules.js";

/** @typedef {import("./swap_picture.js").SwapScene} SwapScene */

/** @type {(scene: SwapScene, target: SwapScene["targets"][0], index: number) => Node[]} */
function targetFigure(scene, { grids, name, rowLabels, columnLabels }, index) {
  if (grids.length === 0) return [];
  const goal = { ...scene, cells: grids[0], rowLabels, columnLabels };
  const caption = scene.targets.length > 1 ? `Target ${index + 1}` : "Target";
  const canvas = stillPicture(gridPictures(goal, true)(firstOrder(goal), null), [300, 300], {});
  const rows = grids[0].map((row) => row.map((symbol) => scene.texts[symbol]).join(" "));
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
        ...orders,
      ),
    ),
  ];
}

/** @type {(scene: SwapScene) => import("./game.js").Game<import("./swap_rules.js").Order, import("./swap_rules.js").Swap>} */
export function swapGame(scene) {
  const together = scene.moves.includes("both");
  const goal =
    scene.targets.length > 1 ? "any of the targets" : (scene.targets[0]?.name ?? "the target");
  const byLabel = scene.targets.some(
    (target) => target.rowLabels.length + target.columnLabels.length > 0,
  );
  return {
    start: firstOrder(scene),
    noun: "swap",
    help: `${scene.help} Make ${goal}.`,
    key: scene.targets.flatMap((target, index) => targetFigure(scene, target, index)),
    read: (json) =>
      [json?.i, json?.j].every(Number.isInteger) ? { swap: json.swap, i: json.i, j: json.j } : null,
    write: (move) => move,
    attempt: (order, move) => trySwap(scene, order, move),
    isSolved: (order) => isArranged(scene, order),
    isStuck: ({ rows, columns }) => rows.length < 2 && columns.length < 2,
    fingerprint: (order) => JSON.stringify(byLabel ? order : arranged(scene, order)),
    asPlayed: (_, move) => move,
    picture: gridPictures(scene),

    words(order, { swap, i, j }) {
      const byRows = swap === "rows" || (swap === "both" && scene.rowLabels.length > 0);
      const [one, other] = [i, j].map((k) => {
        const label = byRows
          ? scene.rowLabels[order.rows[k]]
          : scene.columnLabels[order.columns[k]];
        return `${k + scene.first}${label === undefined ? "" : ` (${label})`}`;
      });
      return `Swap ${swap === "both" ? "rows and columns" : swap} ${one} and ${other}`;
    },

    choose(_, picked, id) {
      const [axis, j] = id.split(":").map(Number);
      const [firstAxis, i] = picked?.split(":").map(Number) ?? [];
      const noun = together ? "line" : ["column", "row"][axis];
      if (!picked || (firstAxis !== axis && !together))
        return {
          picked: id,
          prompt: `Swap ${noun} ${j + scene.first} with which ${noun}?`,
          moves: [],
        };
      return {
        picked: null,
        moves: i === j ? [] : [{ swap: together ? "both" : axis === 0 ? "columns" : "rows", i, j }],
      };
    },
  };
}
