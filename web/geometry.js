// Points are [x, y].

/** @type {(a: number, b: number, part: number) => number} */
export const blend = (a, b, part) => a + (b - a) * part;
/** @type {(ends: number[]) => number[]} */
export const between = ([from, to]) =>
  Array.from({ length: Math.max(0, to - from) }, (_, k) => from + k);
/** @type {(axis: number, across: number, along: number) => number[]} */
export const onAxis = (axis, across, along) => (axis === 0 ? [across, along] : [along, across]);

/** @type {(ends: number[][], point: number[]) => number[]} */
export function nearestOn([from, to], [x, y]) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const part = Math.max(
    0,
    Math.min(1, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy)),
  );
  return [from[0] + part * dx, from[1] + part * dy];
}

/** @type {(corners: number[][], point: number[]) => boolean} */
export function encloses(corners, [x, y]) {
  const sides = corners.map(([ax, ay], k) => {
    const [bx, by] = corners[(k + 1) % corners.length];
    return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  });
  return sides.every((side) => side === sides[0]);
}

/** @type {(spots: number[][], links: number[][], place: number) => number[]} A unit step from a graph's place, clear of its links: down if that is free. */
export function clearSide(spots, links, place) {
  const [x, y] = spots[place];
  const taken = links
    .filter((link) => link.includes(place))
    .map(([a, b]) => spots[a + b - place] ?? [x, y])
    .map((end) => Math.atan2(end[1] - y, end[0] - x));
  const crowding = (/** @type {number} */ angle) =>
    Math.max(0.6, ...taken.map((other) => Math.cos(angle - other)));
  const [angle] = [2, -2, 1, 3, -1, -3, 0, 4]
    .map((eighths) => (eighths * Math.PI) / 4)
    .sort((a, b) => crowding(a) - crowding(b));
  return [Math.cos(angle), Math.sin(angle)];
}
