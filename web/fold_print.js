// What is printed on the paper: creases, and the panels' names and numbers.
import { numberOn } from "./fold_order.js";
import { letterOf } from "./fold_rules.js";
import { between, onAxis } from "./geometry.js";
import { CREASES, drawCrease, PAPER, setFont } from "./looks.js";

/**
 * One face, as it lies in one frame.
 * @typedef {object} FaceView
 * @property {import("./fold_layers.js").Face} face
 * @property {boolean} front Its front is toward the viewer.
 * @property {(crossing: number[]) => number[]} at Where two lines cross, on screen.
 * @property {number} room The shortest side of any panel, in pixels.
 */

/** @type {(pen: import("./looks.js").Pen, view: FaceView, creases: string[], axis: number, line: number, plain: boolean) => void} One stroke for each run of a letter. */
export function printLine(pen, { face, front, at }, creases, axis, line, plain) {
  let [from] = face[1 - axis];
  for (const along of between(face[1 - axis])) {
    const letter = letterOf(creases, axis, line, along);
    if (along + 1 < face[1 - axis][1] && letterOf(creases, axis, line, along + 1) === letter)
      continue;
    const { colour, dash } =
      CREASES[letter === "?" ? "open" : (letter === "u") === front ? "valley" : "mountain"];
    drawCrease(
      pen,
      at(onAxis(axis, line, from)),
      at(onAxis(axis, line, along + 1)),
      colour,
      plain ? [] : dash,
    );
    from = along + 1;
  }
}

/** @type {(pen: import("./looks.js").Pen, view: FaceView, scene: import("./fold_picture.js").FoldScene, size: number[], pages?: Map<string, number[] | null>) => void} `pages` are the plan's, by column and row. */
export function printPanels(pen, { face, front, at, room }, scene, size, pages) {
  const isNumbered = Boolean(scene.wanted?.length);
  if (room < (isNumbered ? 14 : 34)) return;
  const nameSize = Math.min(13, room / 3.6);
  const usePlainFont = () => {
    pen.fillStyle = PAPER.text;
    setFont(pen, nameSize);
  };
  usePlainFont();
  for (const row of between(face[1]))
    for (const column of between(face[0])) {
      const [low, high] = [at([column, row]), at([column + 1, row + 1])];
      const [x, y] = low.map((value, k) => (value + high[k]) / 2);
      if (x < 0 || y < 0 || x > size[0] || y > size[1]) continue;
      const side = Math.min(...low.map((value, k) => Math.abs(value - high[k])));
      const number = isNumbered && side >= 10 && numberOn(scene, [column, row], front);
      const page = pages?.get(`${column},${row}`)?.[front ? 0 : 1];
      const words = [`${row + scene.first},${column + scene.first}`];
      if (page && number !== `p${page}`) words.push(`page ${page}`);
      let top = y - 7.5 * (words.length - 1);
      if (number) {
        const height = Math.min(44, Math.max(10, side / 2.8));
        pen.fillStyle = PAPER.number;
        setFont(pen, height, 700);
        pen.fillText(number, x, y, 0.9 * side);
        usePlainFont();
        top = y + height / 2 + 9;
      }
      if (room >= 34 && side >= (number ? 40 + 28 * words.length : 26))
        words.forEach((word, k) => pen.fillText(word, x, top + 15 * k));
    }
}
