// A grid on a canvas: its cells, a move under way, and a tab for each line and each flip.
import { blend, onAxis } from "./geometry.js";
import { drawArrow, drawTab, drawWild, PAPER, setFont, shortened } from "./looks.js";
import { gridFrame } from "./swap_frame.js";
import {
  handleBeside,
  handleIds,
  handleName,
  isHandle,
  LINE_KINDS,
  partsOf,
  swapBetween,
} from "./swap_handles.js";
import { arranged, WILD } from "./swap_rules.js";
import { sceneLooks, tilePainter, wantedTiles } from "./tiles.js";

/** @typedef {import("./swap_rules.js").Order} Order */
/** @typedef {import("./swap_rules.js").Swap} Swap */
/** @typedef {import("./swap_frame.js").GridFrame} GridFrame */
/** @typedef {import("./looks.js").Pen} Pen */
/** @typedef {{name: string, rowLabels: string[], columnLabels: string[]} & import("./swap_rules.js").Target} SceneTarget */
/** @typedef {Omit<import("./swap_rules.js").SwapPuzzle, "targets"> & {targets: SceneTarget[], opposites: number[], first: number, help: string, texts: string[], blank: number, looks?: import("./looks.js").CellLook[], places?: string[], spots?: number[][], rowLabels: string[], columnLabels: string[]}} SwapScene Flips are shown by `opposites`. */

const RULE_COLOUR = "#a5a5ae";

/** @type {(move: Swap | null) => string[]} The handles that it acts on. */
function handlesOf(move) {
  if (!move) return [];
  if ("flip" in move) return [`flip:${LINE_KINDS.indexOf(move.flip)}:${move.i}`];
  if (move.swap === "cells")
    return [move.a, move.b].map(([row, column]) => `cell:${column}:${row}`);
  return [0, 1]
    .filter((axis) => move.swap !== LINE_KINDS[1 - axis])
    .flatMap((axis) => [move.i, move.j].map((k) => `line:${axis}:${k}`));
}

/** @type {(frame: GridFrame, id: string) => number[]} The cells that a handle stands for. */
function areaOf(frame, id) {
  const [kind, axis, k] = partsOf(id);
  return kind === "cell" ? frame.boxOf(id) : frame.band(axis, k);
}

/** @type {(pen: Pen, colour: string, box: number[]) => void} */
function fillBox(pen, colour, [x, y, width, height]) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** @type {(pen: Pen, box: number[], colour: string, weight: number, dash?: number[]) => void} */
function outlineBox(pen, [x, y, width, height], colour, weight, dash = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = weight;
  pen.setLineDash(dash);
  pen.strokeRect(x, y, width, height);
  pen.setLineDash([]);
}

/** @type {(scene: SwapScene, isTarget: boolean) => (pen: Pen, frame: GridFrame, grid: number[][], move: Swap | null, look: import("./game.js").Look) => void} */
function cellPainter(scene, isTarget) {
  const looks = sceneLooks(scene);
  const textLength = Math.max(1, ...looks.map(({ text }) => [...text].length));
  const paintTile = (wantedTiles(scene) || scene.fixed?.length) && tilePainter(scene, { isTarget });

  return (pen, frame, grid, move, { part = 0, dragged }) => {
    const { cell, counts, origin, spans, visible, at } = frame;
    const hasText = cell >= (scene.texts.length > 2 ? 15 : 24);
    const gap = cell >= 8 ? 1 : 0;
    let colour = "";
    /** @type {(symbol: number, x: number, y: number, under?: string) => void} A cell of the colour that is already `under` it is not filled again. */
    const drawCell = (symbol, x, y, under) => {
      if (paintTile) return paintTile(pen, symbol, null, [x, y, cell]);
      if (symbol === WILD) {
        colour = "";
        return drawWild(pen, x, y, cell - gap);
      }
      const look = looks[symbol];
      if (look.fill !== under) {
        if (colour !== look.fill) pen.fillStyle = colour = look.fill;
        pen.fillRect(x, y, cell - gap, cell - gap);
      }
      if (!hasText || !look.text) return;
      pen.fillStyle = colour = look.ink;
      pen.fillText(look.text, x + cell / 2, y + cell / 2, cell - 3);
    };

    setFont(
      pen,
      Math.max(9, Math.min((isTarget ? 0.62 : 0.46) * cell, (1.6 * cell) / textLength)),
      paintTile ? 700 : 500,
    );
    const moving = dragged ? [dragged.id] : part > 0 ? handlesOf(move) : [];
    if (paintTile) {
      for (const r of visible[1])
        for (const c of visible[0])
          if (!moving.includes(`cell:${c}:${r}`))
            paintTile(pen, grid[r][c], r * counts[0] + c, [at(0, c), at(1, r), cell]);
    } else {
      fillBox(pen, "#fff", [...origin, ...spans]);
      for (const axis of [0, 1])
        for (let k = 0; k <= counts[axis]; k += gap || counts[axis])
          fillBox(pen, RULE_COLOUR, [
            ...onAxis(axis, at(axis, k) - 1, origin[1 - axis] - 1),
            ...onAxis(axis, 1, spans[1 - axis] + 1),
          ]);
      for (const r of visible[1])
        for (const c of visible[0]) drawCell(grid[r][c], at(0, c), at(1, r), "#fff");
      for (const id of moving) fillBox(pen, (colour = RULE_COLOUR), areaOf(frame, id));
    }

    if (dragged) {
      const [kind, a, b] = partsOf(dragged.id);
      const held = kind === "cell" ? [[a, b]] : visible[1 - a].map((along) => onAxis(a, b, along));
      const [dx, dy] = kind === "cell" ? dragged.by : onAxis(a, dragged.by[a], 0);
      Object.assign(pen, {
        shadowColor: "#0006",
        shadowBlur: kind === "cell" ? 8 : 0,
        globalAlpha: 0.9,
      });
      for (const [c, r] of held) drawCell(grid[r][c], at(0, c) + dx, at(1, r) + dy);
    }
    if (!move || part === 0) return;
    if ("flip" in move) {
      // The line turns over on its long axis, and shows its opposites from halfway.
      const [, axis, k] = partsOf(moving[0]);
      const [x, y] = onAxis(axis, at(axis, k + 0.5), 0);
      const [across, down] = onAxis(axis, Math.abs(1 - 2 * part), 1);
      pen.transform(across, 0, 0, down, x - across * x, y - down * y);
      for (const along of visible[1 - axis]) {
        const [c, r] = onAxis(axis, k, along);
        drawCell(part < 0.5 ? grid[r][c] : scene.opposites[grid[r][c]], at(0, c), at(1, r));
      }
    } else if (move.swap === "cells") {
      for (const [from, to] of [
        [move.b, move.a],
        [move.a, move.b],
      ]) {
        const [y, x] = [0, 1].map((i) => at(1 - i, blend(from[i], to[i], part)));
        drawCell(grid[from[0]][from[1]], x, y);
      }
    } else {
      /** @type {(axis: number, k: number) => number} */
      const place = (axis, k) =>
        at(axis, moving.includes(`line:${axis}:${k}`) ? blend(k, move.i + move.j - k, part) : k);
      for (const [, axis, k] of moving.map(partsOf))
        for (const along of new Set([...visible[1 - axis], move.i, move.j])) {
          const [c, r] = onAxis(axis, k, along);
          if (along < counts[1 - axis]) drawCell(grid[r][c], place(0, c), place(1, r));
        }
    }
  };
}

/** @type {(pen: Pen, frame: GridFrame, move: Swap, colour: string) => void} */
function pointAtSwap(pen, { at, cell, origin, spans, after }, move, colour) {
  /** @type {(points: number[][]) => void} */
  const bothWays = ([from, via, to]) => {
    drawArrow(pen, from, via, to, colour);
    drawArrow(pen, to, via, from, colour);
  };
  if ("flip" in move) return;
  if (move.swap === "cells") {
    // It runs beside the cells' centres, to leave their text clear.
    const [from, to] = [move.a, move.b].map(([r, c]) => [at(0, c + 0.5), at(1, r + 0.5)]);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const aside = [to[1] - from[1], from[0] - to[0]].map((part) => (0.3 * cell * part) / length);
    const points = [0, 0.5, 1].map((part, i) =>
      from.map((start, a) => blend(start, to[a], part) + aside[a] * (i === 1 ? 1.8 : 1)),
    );
    // A glow keeps it clear of dark cells.
    pen.save();
    Object.assign(pen, { shadowColor: "#fff", shadowBlur: 4 });
    bothWays(points);
    pen.restore();
    return bothWays(points);
  }
  for (const axis of [0, 1]) {
    if (move.swap === LINE_KINDS[1 - axis]) continue;
    const edge = origin[1 - axis] + spans[1 - axis] + after[1 - axis] + 4;
    const [from, to] = [move.i, move.j].map((k) => at(axis, k + 0.5));
    bothWays([
      onAxis(axis, from, edge),
      onAxis(axis, (from + to) / 2, edge + 26),
      onAxis(axis, to, edge),
    ]);
  }
}

/** @type {(pen: Pen, box: number[]) => void} A disc that is half filled, in the pen's fill. */
function drawFlipSign(pen, [x, y, width, height]) {
  const radius = Math.min(7, 0.32 * Math.min(width, height));
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = Math.min(1.5, radius / 3);
  for (const turn of [2, 1]) {
    pen.beginPath();
    pen.arc(x + width / 2, y + height / 2, radius, Math.PI / 2, Math.PI * (turn + 0.5));
    if (turn === 2) pen.stroke();
    else pen.fill();
  }
}

/** @type {(scene: SwapScene, bare?: boolean) => (order: Order, move: Swap | null) => import("./game.js").Picture} A bare one has no tabs. */
export function gridPictures(scene, bare = false) {
  const paintCells = cellPainter(scene, bare);
  const names = [scene.columnLabels, scene.rowLabels].map((list) => shortened(list, 12));
  const longest = names.map((list) => Math.max(0, ...list.map((name) => [...name].length)));
  const turned = longest[0] > 2;
  const depths = longest.map(
    (letters, axis) => 32 + (axis === 0 && !turned ? Math.min(letters, 1) * 10 : 6.5 * letters),
  );

  /** @type {(pen: Pen, box: number[], axis: number, number: string, name?: string) => void} */
  function writeTab(pen, [x, y, width, height], axis, number, name) {
    const upright = axis === 0 && !turned;
    const length = depths[axis] - 3;
    pen.save();
    pen.translate(x + width / 2, y + height / 2);
    if (axis === 0 && turned) pen.rotate(-Math.PI / 2);
    if (name === undefined) pen.fillText(number, 0, 0);
    else {
      pen.fillText(number, upright ? 0 : 12 - length / 2, upright ? -9 : 0);
      pen.fillText(name, upright ? 0 : 10, upright ? 8 : 0, upright ? width : length - 26);
    }
    pen.restore();
  }

  return (order, move) => {
    const grid = arranged(order, scene.opposites);
    const moving = handlesOf(move);

    return (pen, port, look) => {
      const { part = 0, marks = [], picked, hovered, dragged, live = false, pointing } = look;
      const frame = gridFrame(scene, bare ? null : depths, port);
      const { cell, inner, outer, after, visible, boxOf } = frame;
      const { size, inks } = port;
      const chosen = [...moving];
      if (picked) chosen.push(picked);
      if (picked && scene.moves.includes("both"))
        chosen.push(`line:${1 - partsOf(picked)[1]}:${partsOf(picked)[2]}`);

      pen.save();
      pen.beginPath();
      const reach = size.map((length, a) => (after[a] ? outer[a] + 4 - inner[a] : length));
      pen.rect(inner[0] - 2, inner[1] - 2, reach[0], reach[1]);
      pen.clip();
      pen.save();
      paintCells(pen, frame, grid, move, look);
      pen.restore();
      const weight = cell < 16 ? 2 : 3;
      if (hovered && dragged) chosen.push(hovered);
      else if (hovered) fillBox(pen, "#8883", areaOf(frame, hovered));
      const held = dragged?.id ?? picked;
      if (held && (scene.adjacent || scene.links))
        for (const id of handleIds(scene, held))
          if (swapBetween(scene, held, id))
            outlineBox(pen, areaOf(frame, id), inks.accent, weight - 1, [5, 4]);
      chosen.forEach((id, k) => {
        // The handles of a swap come in pairs, and each travels to its partner's place.
        const [from, to] = [id, moving[k ^ 1] ?? id].map((end) => areaOf(frame, end));
        const box = from.map((start, i) => blend(start, to[i], part));
        outlineBox(pen, box, inks.accent, weight);
      });
      for (const { kind, row, column } of marks) {
        const id = { row: `line:1:${row}`, column: `line:0:${column}` }[kind];
        const box = areaOf(frame, id ?? `cell:${column}:${row}`);
        outlineBox(pen, box, PAPER.edge, weight + 3);
        outlineBox(pen, box, PAPER.mark, weight + 1);
      }
      pen.restore();
      if (move && pointing && !(part > 0 && moving[0].startsWith("cell")))
        pointAtSwap(pen, frame, move, inks.accent);

      setFont(pen, Math.max(10, Math.min(13, 0.6 * cell)));
      for (const axis of bare ? [] : [0, 1])
        for (const k of visible[axis]) {
          const [line, flip] = [`line:${axis}:${k}`, `flip:${axis}:${k}`];
          const middle = frame.at(axis, k + 0.5);
          if (middle < inner[axis] || middle > outer[axis]) continue;
          if (isHandle(scene, flip)) {
            const state = { chosen: chosen.includes(flip), live, hovered: hovered === flip };
            drawTab(pen, boxOf(flip), inks, state);
            if (live || state.chosen) drawFlipSign(pen, boxOf(flip));
          }
          const isChosen =
            chosen.includes(line) ||
            chosen.includes(flip) ||
            marks.some(
              (mark) =>
                mark.kind !== ["row", "column"][axis] && [mark.column, mark.row][axis] === k,
            );
          drawTab(pen, boxOf(line), inks, {
            chosen: isChosen,
            live: live && isHandle(scene, line),
            hovered: hovered === line,
          });
          if (cell < 14 && !isChosen && (k + scene.first) % 5 !== 0) continue;
          if (cell < 14 && isChosen) pen.fillStyle = inks.ink;
          const name = names[axis][order[LINE_KINDS[axis]][k]];
          writeTab(pen, boxOf(line), axis, String(k + scene.first), name);
        }

      return {
        size: frame.whole,
        pitch: cell,
        handles: (focus) =>
          handleIds(scene, focus).map((id) => ({
            id,
            name: handleName(scene, order, id),
            box: boxOf(id),
          })),
        beside: (id, axis, step) => handleBeside(scene, id, axis, step),
        pick: (x, y) => frame.handleAt([x, y], picked),
        drag: frame.dragBetween,
      };
    };
  };
}
