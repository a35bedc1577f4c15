// Cells that are moved one by one, drawn as tiles that say whether they lie in the right place.
import { cellLooks, drawWild, shortened } from "./looks.js";
import { isHole } from "./swap_handles.js";
import { WILD } from "./swap_rules.js";

/** @typedef {import("./swap_picture.js").SwapScene} SwapScene */

export const TILE_LOOKS = {
  right: { fill: "#2b7a4b", ink: "#fff" },
  wrong: { fill: "#f6d77a", ink: "#1b1b1f" },
  plain: { fill: "#fff", ink: "#1b1b1f" },
  fixed: { fill: "#31373d", ink: "#fff" },
};

/** @type {(scene: SwapScene) => import("./looks.js").CellLook[]} A host may bring its own. */
export const sceneLooks = (scene) =>
  (scene.looks ?? cellLooks(scene.texts, scene.blank)).map((look) => ({
    ...look,
    text: shortened([look.text], 9)[0],
  }));

/** @type {(scene: SwapScene) => number[] | undefined} What each place wants, where a tile's colour is free to tell of that. */
export function wantedTiles(scene) {
  const [goal, ...others] = scene.targets.flatMap(({ grids }) => grids);
  if (!goal || others.length > 0 || !scene.moves.includes("cells")) return;
  const looks = sceneLooks(scene);
  const moving = scene.cells
    .flat()
    .filter((_, place) => !isHole(scene, place) && !scene.fixed?.includes(place));
  if (new Set(moving).size > 2 && moving.every((symbol) => looks[symbol].text)) return goal.flat();
}

/** @type {(pen: import("./looks.js").Pen, x: number, y: number, size: number) => void} */
function drawTick(pen, x, y, size) {
  pen.beginPath();
  pen.moveTo(x - size, y);
  pen.lineTo(x - 0.3 * size, y + 0.7 * size);
  pen.lineTo(x + size, y - 0.7 * size);
  pen.strokeStyle = TILE_LOOKS.right.ink;
  pen.lineWidth = Math.max(1, size / 2.5);
  pen.stroke();
}

/** @type {(scene: SwapScene, style: {isRound?: boolean, isTarget: boolean}) => (pen: import("./looks.js").Pen, symbol: number, place: number | null, box: number[]) => void} A tile on its way has no place. The font must be set. */
export function tilePainter(scene, { isRound, isTarget }) {
  const [looks, wanted] = [sceneLooks(scene), wantedTiles(scene)];
  const fixed = new Set(scene.fixed);
  return (pen, symbol, place, [x, y, side]) => {
    if (!isRound && place !== null && isHole(scene, place)) return;
    const isFixed = place !== null && fixed.has(place);
    const isRight = place !== null && !isFixed && [symbol, WILD].includes(wanted?.[place] ?? NaN);
    const gap = isRound ? 0 : Math.min(3, side / 16);
    pen.beginPath();
    pen.roundRect(
      x + gap,
      y + gap,
      side - 2 * gap,
      side - 2 * gap,
      side / (isRound && !isFixed ? 2 : 7),
    );
    if (symbol === WILD) {
      pen.save();
      pen.clip();
      drawWild(pen, x, y, side);
      return pen.restore();
    }
    const standing = isFixed
      ? "fixed"
      : wanted && (isTarget ? "plain" : isRight ? "right" : "wrong");
    const { fill, ink } = standing ? TILE_LOOKS[standing] : looks[symbol];
    Object.assign(pen, { fillStyle: fill, strokeStyle: "#8d8d96", lineWidth: 1 }).fill();
    pen.stroke();
    if (side < 12) return;
    pen.fillStyle = ink;
    pen.fillText(looks[symbol].text, x + side / 2, y + side * 0.52, 0.8 * side);
    if (isRight && !isTarget)
      drawTick(
        pen,
        x + side * (isRound ? 0.5 : 0.8),
        y + side * (isRound ? 0.14 : 0.19),
        side / 14,
      );
  };
}
