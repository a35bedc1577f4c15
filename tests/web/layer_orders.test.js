// Rabbit Ear lists the valid layer orders of a crease pattern, by its own method.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import { answerTo, randomMap, scratch, seeded } from "./program.js";

// Its ES module is not marked as one, so Node.js 18 cannot import it.
const ear = createRequire(import.meta.url)("rabbit-ear");

function isAccepted(solutions, frame, orders) {
  const facesUp = (face) => {
    const [a, b, c] = frame.faces_vertices[face].map((v) => frame.vertices_coords[v]);
    return Math.sign((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]));
  };
  // Rabbit Ear's "f g": 1 means that f is above g, whichever way g faces.
  const above = new Map(
    orders.flatMap(([f, g, sign]) => [
      [`${f} ${g}`, sign * facesUp(g)],
      [`${g} ${f}`, -sign * facesUp(g)],
    ]),
  );
  return solutions.some((solution) =>
    Object.entries(solution).every(([pair, sign]) => above.get(pair) === sign),
  );
}

test("Rabbit Ear accepts our layer orders and rejects damaged ones", () => {
  const below = seeded(1);
  for (const [rows, columns] of [
    [1, 4],
    [2, 2],
    [2, 3],
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 4],
  ]) {
    for (const layers of ["all", "some"]) {
      const path = scratch("orders.fold");
      while (
        answerTo({ creases: randomMap(rows, columns, below), layers }, "--output", path).moves ===
        null
      );
      const frame = JSON.parse(readFileSync(path, "utf8")).file_frames.at(-1);
      const graph = structuredClone(frame);
      delete graph.faceOrders;
      const solutions = ear.layer.solver(ear.graph.populate(graph)).allSolutions();
      assert.equal(frame.faceOrders.length, (rows * columns * (rows * columns - 1)) / 2);
      assert.ok(isAccepted(solutions, frame, frame.faceOrders), `${rows} x ${columns}, ${layers}`);
      const damaged = frame.faceOrders.map(([f, g, sign]) => [f, g, f + g === 1 ? -sign : sign]);
      assert.ok(!isAccepted(solutions, frame, damaged));
    }
  }
});
