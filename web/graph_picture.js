// A graph on a canvas: a tile on each place, and the links along which they swap.
import { blend, clearSide } from "./geometry.js";
import { setFont, shortened, strokeThrough, PAPER } from "./looks.js";
import { cellId, handleName, isHandle, placeOfId, swapBetween } from "./swap_handles.js";
import { sceneLooks, tilePainter } from "./tiles.js";

const LARGEST_DISC = 80;
/** Around the outer places, in diameters: for the disc, its ring and its name. */
const GRAPH_MARGIN = 0.95;

/** @type {(scene: import("./swap_picture.js").SwapScene, bare?: boolean) => (order: import("./swap_rules.js").Order, move: import("./swap_rules.js").Swap | null) => import("./game.js").Picture} A bare one has no names. */
export function graphPictures(scene, bare = false) {
  const { spots = [], links = [], places = [] } = scene;
  const paintTile = tilePainter(scene, { isRound: true, isTarget: bare });
  const names = shortened(places, 8);
  const textLength = Math.max(1, ...sceneLooks(scene).map(({ text }) => [...text].length));
  const sides = spots.map((_, place) => clearSide(spots, links, place));
  const ids = spots.map((_, place) => cellId(scene, place));
  const movable = ids.filter((id) => isHandle(scene, id));
  const margin = bare ? 0.55 : GRAPH_MARGIN;
  const least = [0, 1].map((a) => Math.min(...spots.map((spot) => spot[a])) - margin);
  const extent = least.map((low, a) => Math.max(...spots.map((spot) => spot[a])) + margin - low);

  /** @type {(id: string, axis: number, step: number) => string | undefined} The nearest that way, and of those the straightest. */
  function beside(id, axis, step) {
    const from = spots[placeOfId(scene, id)];
    const cost = (/** @type {string} */ other) => {
      const to = spots[placeOfId(scene, other)];
      const ahead = (to[axis] - from[axis]) * step;
      return ahead > 0 ? ahead + 2 * Math.abs(to[1 - axis] - from[1 - axis]) : Infinity;
    };
    return movable.filter((other) => cost(other) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
  }

  return (order, move) => {
    const symbols = order.cells.flat();
    const width = order.columns.length;
    const moving = move && "a" in move ? [move.a, move.b].map(([r, c]) => r * width + c) : [];

    return (
      pen,
      { size, scroll, zoom, inks },
      { part = 0, marks = [], picked, hovered, dragged },
    ) => {
      const side = zoom * Math.min(LARGEST_DISC, ...extent.map((length, a) => size[a] / length));
      const whole = extent.map((length) => length * side);
      const centres = spots.map((spot) =>
        spot.map(
          (at, a) => (at - least[a]) * side + Math.max(0, size[a] - whole[a]) / 2 - scroll[a],
        ),
      );
      const boxAt = (/** @type {number[]} */ [x, y]) => [x - side / 2, y - side / 2, side, side];
      /** @type {(place: number, colour: string, dash?: number[]) => void} */
      function ring(place, colour, dash = []) {
        pen.beginPath();
        pen.arc(centres[place][0], centres[place][1], side / 2 + 3, 0, 2 * Math.PI);
        Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).setLineDash(dash);
        pen.stroke();
        pen.setLineDash([]);
      }

      for (const link of links) {
        const isUsed = link.every((place) => moving.includes(place));
        const ends = link.map((place) => centres[place]);
        strokeThrough(
          pen,
          ends,
          isUsed ? inks.accent : inks.soft,
          (isUsed ? 3 : 1) * Math.max(1, side / 24),
        );
      }
      setFont(pen, Math.max(9, Math.min(12, side / 3)));
      pen.fillStyle = inks.soft;
      if (!bare && side >= 20)
        centres.forEach((centre, place) => {
          const [x, y] = centre.map((at, a) => at + sides[place][a] * (side / 2 + 13));
          pen.fillText(names[place], x, y);
        });

      setFont(pen, Math.max(8, Math.min(0.46 * side, (1.4 * side) / textLength)), 700);
      const held = dragged ? placeOfId(scene, dragged.id) : -1;
      const isAway = (/** @type {number} */ place) =>
        place === held || (part > 0 && moving.includes(place));
      centres.forEach(
        (centre, place) => isAway(place) || paintTile(pen, symbols[place], place, boxAt(centre)),
      );
      for (const { row, column } of marks.filter(({ kind }) => kind === "cell"))
        ring(row * width + column, PAPER.mark);
      for (const place of part > 0 ? [] : moving) ring(place, inks.accent);
      ids.forEach((id, place) => {
        const from = dragged?.id ?? picked;
        if (id === picked || id === hovered) ring(place, id === picked ? inks.accent : inks.soft);
        else if (from && swapBetween(scene, from, id)) ring(place, inks.accent, [5, 4]);
      });
      for (const place of [...moving, held].filter((place) => place >= 0 && isAway(place))) {
        const partner = centres[moving[0] + moving[1] - place];
        const centre = centres[place].map((at, a) =>
          dragged ? at + dragged.by[a] : blend(at, partner[a], part),
        );
        paintTile(pen, symbols[place], null, boxAt(centre));
      }

      /** @type {(x: number, y: number) => string | null} */
      function pick(x, y) {
        const distance = (/** @type {string} */ id) => {
          const centre = centres[placeOfId(scene, id)];
          return Math.hypot(centre[0] - x, centre[1] - y);
        };
        const near = movable.filter((id) => distance(id) < Math.max(22, 0.7 * side));
        return near.sort((a, b) => distance(a) - distance(b))[0] ?? null;
      }
      return {
        size: whole,
        pitch: 1.4 * side,
        handles: () =>
          movable.map((id) => ({
            id,
            name: handleName(scene, order, id),
            box: boxAt(centres[placeOfId(scene, id)]),
          })),
        beside,
        pick,
        drag: (from, to) => [pick(from[0], from[1]), pick(to[0], to[1])],
      };
    };
  };
}
