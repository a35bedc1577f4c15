// The ES module, against the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";

import { withTargets } from "../../studio/app/puzzles.js";
import { shuffled } from "../../studio/app/shuffle.js";
import { answerTo, fewest, RULE_MIXES, scratch, seeded } from "../web/program.js";

const module = await import(new URL("../../build/studio/fewest.mjs", import.meta.url).href);
const { check, generate, InputError, link, openLink, read, show, solve } = module;
const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const corpus = process.env.FEWEST_CORPUS;
const needsCorpus = { skip: !corpus && "FEWEST_CORPUS is not set" };
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const BOARD = { source: ["0110", "0110", "1001", "1001"], target: "chessboard" };
const MAP = { creases: ["uud", "uudd", "duu"] };

test("answers, pictures and generated puzzles are the command's", async () => {
  for (const puzzle of [BOARD, MAP, { source: ["01", "11"], target: "chessboard", id: "x" }]) {
    const answer = await solve(puzzle);
    assert.deepEqual(answer, answerTo(puzzle, "--draw", scratch("steps.svg")));
    assert.equal(await show(puzzle, answer, "svg"), readFileSync(scratch("steps.svg"), "utf8"));
  }
  assert.deepEqual(await check(MAP, await solve(MAP)), { works: true, count: 3 });
  assert.equal((await check(BOARD, [{ swap: "rows", i: 0, j: 9 }])).bad_move, 0);
  const made = fewest("generate swaps --to prism --size 12 --moves 5 --seed 7".split(" "));
  const [puzzle] = await generate({ target: "prism", size: 12, moves: 5, seed: 7 });
  assert.deepEqual(puzzle.source, JSON.parse(made.stdout).source);
});

test("under every mix of rules, answers and pictures are the command's", async () => {
  for (const rules of RULE_MIXES) {
    const target = ["110", rules.wild ? "1?0" : "100", "000"];
    const [puzzle] = await generate({ ...rules, target, moves: 1, seed: 3 });
    for (const name of ["symmetric", "cells", "flips", "only", "adjacent", "wild"])
      assert.equal(puzzle[name], rules[name], name);
    const answer = await solve(await openLink(await link(puzzle, "")));
    assert.deepEqual(answer, answerTo(puzzle, "--draw", scratch("steps.svg")));
    assert.deepEqual(await check(puzzle, answer), { works: true, count: 1 });
    assert.equal(await show(puzzle, answer, "svg"), readFileSync(scratch("steps.svg"), "utf8"));
  }
  await assert.rejects(
    generate({ target: "chessboard", size: 4, only: "up" }),
    /rows\|columns\|flips/,
  );
});

test("plans are counted, listed or hidden, and sets have rising pars, one ending and pins", async () => {
  const counted = await solve(BOARD, { ways: true, plans: 3 });
  assert.deepEqual([counted.ways, counted.endings, counted.plans.length], ["8", "4", 3]);
  assert.equal((await solve({ ...BOARD, ways: true })).ways, "8");
  assert.doesNotMatch(await show(BOARD, counted, "svg", { puzzleOnly: true }), /Swap rows \d/);
  await assert.rejects(solve(BOARD, { plans: -1 }), InputError);
  const request = { target: ["abc", "aef", "ghi"], cells: true, moves: [1, 3], number: 3 };
  const set = await generate(
    { ...request, unique: true, pins: ["corners", [1, 1]] },
    { fromOne: true },
  );
  for (const [index, puzzle] of set.entries()) {
    const { count, endings } = await solve(puzzle, { ways: true });
    assert.deepEqual([count, endings], [index + 1, "1"]);
    assert.match(puzzle.source.flat().join(""), /^a.c.e.g.i$/);
  }
  assert.equal(set.length, 3);
  await assert.rejects(generate({ size: 3, pins: ["corners"] }), InputError);
});

test("the page's shuffle of any new target can be undone by the rules", async (t) => {
  const below = seeded(5);
  t.mock.method(Math, "random", () => below(1000) / 1000);
  for (const { wild, ...rules } of RULE_MIXES)
    for (const rows of [
      ["# # .", "# . .", ". . ."],
      ["1 -2 0", "3 1 1", "0 2 -1"],
    ]) {
      const source = rows.map((row) => row.split(" "));
      const target = source.map((row, r) => row.map((cell, c) => (wild && r < c ? "?" : cell)));
      const puzzle = withTargets({ ...rules, source }, [target]);
      assert.equal(puzzle.wild, wild);
      const start = { ...puzzle, source: shuffled(target, puzzle) };
      assert.notEqual((await solve(start, { any: true })).count, null, JSON.stringify(start));
    }
});

test("a plan too long to list is shown only if it is this puzzle's", async () => {
  const row = [...Array(700).keys()];
  const puzzle = { source: [[...row].reverse()], target: [row], adjacent: true };
  const answer = await solve(puzzle);
  assert.deepEqual([answer.status, answer.count, answer.moves], ["optimal", 244650, null]);
  assert.match(await show(puzzle, answer, "text"), /^244,?650 swaps, proven/);
  for (const wrong of [{ count: 9 }, { column_order: row }, { row_order: [5] }, { target: 1 }])
    await assert.rejects(
      show(puzzle, { ...answer, ...wrong }, "svg"),
      /not for this puzzle|no such target/,
    );
});

test("printers' schemes come back from their pages alone", needsCorpus, async () => {
  const schemes = linesOf(`${corpus}/cases/print-pages.jsonl`);
  assert.equal(schemes.length, 76);
  for (const scheme of schemes) {
    const { status, count, stack } = await solve(scheme, { stack: true });
    assert.deepEqual([status, count], ["optimal", scheme.expected], scheme.id);
    for (const { panel, front_page } of stack)
      assert.equal(front_page, scheme.pages[panel[0]][panel[1]], scheme.id);
  }
});

test("every outside case gets its count", needsCorpus, async () => {
  let proven = 0;
  for (const name of readdirSync(`${corpus}/cases`))
    for (const puzzle of linesOf(`${corpus}/cases/${name}`).filter(
      (p) => "expected" in p && (p.source || p.creases),
    )) {
      const answer = await solve(puzzle, { timeLimit: 2 });
      if (answer.status === "stopped") {
        assert.ok(answer.lower_bound <= puzzle.expected, puzzle.id);
      } else {
        assert.equal(answer.count ?? -1, puzzle.expected, puzzle.id);
        proven++;
      }
    }
  assert.ok(proven > 170, `${proven} proven`);
});

test("every outside file reads as it does for the command", needsCorpus, async () => {
  let compared = 0;
  for (const folder of ["inputs", "patterns"])
    for (const name of readdirSync(`${corpus}/${folder}`)) {
      const path = `${corpus}/${folder}/${name}`;
      if (!statSync(path).isFile()) continue;
      // A grid is read beside its target, so it is given as both.
      const isSheet = /\.(svg|fold|cp)$/.test(name);
      const native = fewest([
        ...(isSheet ? ["folds", path] : ["swaps", path, "--to", path]),
        "--link",
        "x",
      ]);
      const file = { content: readFileSync(path), name };
      const reading = read(file, isSheet ? {} : { target: file });
      if (native.status !== 0) {
        await assert.rejects(reading, InputError, name);
        continue;
      }
      const [ours, theirs] = [(await reading).puzzle, await openLink(native.stdout)];
      assert.deepEqual(ours.source ?? ours, theirs.source ?? theirs, name);
      compared++;
    }
  assert.ok(compared > 45, `${compared} compared`);
});

test("gzip and UTF-16 are read, and a table is saved as typed", async () => {
  const text = ";a;b;c;d\n\u00e9;1,0;1;0;0\n";
  for (const content of [gzipSync(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const file = { content, name: "t.csv" };
    const puzzle = { ...(await read(file)).puzzle, target: "chessboard" };
    assert.equal(
      await show(puzzle, await solve(puzzle), "csv", { file }),
      ";a;c;b;d\n\u00e9;1,0;0;1;0\n",
    );
  }
});

test("counts of cells past 32 bits, and sizes past a double, stay exact", async () => {
  const sparse = "%%MatrixMarket matrix coordinate pattern general\n65536 65537 1\n1 1\n";
  await assert.rejects(read({ content: sparse }), /too large: 4295032832 cells/);
  const sheet = { creases: ["uu"], widths: ["1.000000000000000001", "1", "1.000000000000000001"] };
  assert.equal((await openLink(await link(sheet, ""))).widths[0], sheet.widths[0]);
  assert.equal((await solve(sheet)).status, "impossible");
});

test("a hint comes from any position, in words that count from 1", async () => {
  assert.equal((await solve(BOARD, { after: [{ swap: "rows", i: 1, j: 2 }] })).count, 1);
  const why = await solve({ source: ["01", "11"], target: "chessboard" }, { fromOne: true });
  assert.match(why.reason, /^Cells \(1, 1\)/);
});

test("a stop keeps the best plan, and leaves the module working", async () => {
  const below = seeded(1);
  const order = Array.from({ length: 512 }, (_, i) => [below(1e9), i])
    .sort((a, b) => a[0] - b[0])
    .map((pair) => pair[1]);
  const cube = (names) =>
    names.map((a) => names.map((b) => Number(a !== b && ((a ^ b) & ((a ^ b) - 1)) === 0)).join(""));
  const puzzle = { source: cube(order), target: cube([...order.keys()]), symmetric: true };
  /** @type {any} */
  let seen = null;
  const answer = await solve(puzzle, {
    onProgress: (progress) => (seen = progress),
    shouldStop: () => seen !== null,
  });
  assert.equal(answer.status, "stopped");
  assert.ok(answer.count <= seen.count && (await check(puzzle, answer)).works);
  await assert.rejects(
    solve(puzzle, { onProgress: () => assert.fail("from the callback") }),
    /from the callback/,
  );
  assert.equal((await solve(BOARD)).count, 2);
});

test("each kind of search hands over ever shorter plans that work", async () => {
  const below = seeded(3);
  const mixed = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort((a, b) => a[0] - b[0])
      .map((pair) => pair[1]);
  const grid = (size, values) =>
    Array.from({ length: size }, () => Array.from({ length: size }, () => below(values)));
  const lines = (cells, order = mixed([...cells.keys()])) =>
    mixed(cells).map((row) => order.map((c) => row[c]));
  const cells = (rows, all = mixed(rows.flat())) => rows.map((row) => all.splice(0, row.length));
  const [letters, tiles, bits] = [grid(9, 14), grid(6, 99), grid(9, 2)];
  const blocks = Array.from({ length: 24 }, (_, r) =>
    Array.from({ length: 24 }, (_, c) => Number(r >> 1 === c >> 1)),
  );
  const column = letters.flat().map((value) => [value]);
  const puzzles = {
    symmetries: { source: lines(blocks), target: blocks },
    "a second target": { source: lines(blocks), targets: [grid(24, 2), blocks] },
    "neighbouring lines": { source: lines(blocks), target: blocks, adjacent: true },
    "one axis": { source: mixed(column), target: column, only: "rows" },
    cells: { source: cells(letters), target: letters, cells: true },
    "neighbouring cells": { source: cells(tiles), target: tiles, cells: true, adjacent: true },
    "a pattern": {
      source: lines(bits),
      target: bits.map((row) => row.map((bit) => (below(2) ? "?" : bit))),
      wild: "?",
    },
    "open creases": { creases: ["???", "????", "???"] },
    "some layers": { creases: ["uuduuudduddduu"], layers: "some" },
  };
  for (const [kind, puzzle] of Object.entries(puzzles)) {
    const found = [];
    const last = await solve(puzzle, {
      onFound: (answer) => found.push(answer),
      shouldStop: () => found.length > 0,
    });
    assert.ok(found.length > 0, kind);
    for (const [index, answer] of found.entries()) {
      assert.deepEqual(await check(puzzle, answer), { works: true, count: answer.count }, kind);
      assert.ok(
        answer.count < (found[index - 1]?.count ?? Infinity) && answer.count >= last.count,
        kind,
      );
      assert.deepEqual([answer.status, answer.target], ["stopped", last.target], kind);
    }
  }
});

test("a bare size is in the sheet's unit, and a step names each band once", async () => {
  const sheet = { creases: ["uu"], widths: [100, "9.5cm", "100"], unit: "mm" };
  assert.deepEqual((await openLink(await link(sheet, ""))).widths, [100, 95, 100]);
  const { puzzle } = await module.leaflet({ fold: "din824", sheet: "A2" });
  assert.match(await show(puzzle, await solve(puzzle), "text"), /Fold row \d (up|down),/);
});

test("bad input is refused, and options are named as this module spells them", async () => {
  await assert.rejects(read({ content: "2 2\n0 1\n1 0" }), /size: format: "sized"/);
  for (const puzzle of [null, {}, { source: ["01", "1"], target: "chessboard" }])
    await assert.rejects(solve(puzzle), InputError);
  await assert.rejects(solve(BOARD, { timeLimit: -1 }), InputError);
  await assert.rejects(generate({ size: -4, moves: 1 }), InputError);
  await assert.rejects(show(MAP, { status: "optimal", moves: [] }, "svg"), /not for this puzzle/);
});

test("links of every version open, and broken ones say so", async () => {
  assert.deepEqual(await openLink("x#v1=eNqrVkouSk0sTi1WsopWKi1Viq0FADyJBkM"), { creases: ["uu"] });
  assert.deepEqual(await openLink(`#json=${encodeURIComponent(JSON.stringify(BOARD))}`), BOARD);
  const printed = fewest(["swaps", "-", "--link", "page.html#old"], JSON.stringify(BOARD)).stdout;
  assert.equal(printed, `${await link(BOARD, "page.html")}\n`);
  for (const broken of [printed.slice(0, -5), `${printed.trim()}!`, "#v1=", "#json=%7", "#what"])
    await assert.rejects(openLink(broken), /damaged or cut off/);
  await assert.rejects(openLink("#v2=abc"), /later version/);
  await assert.rejects(
    openLink(`#v1=${deflateSync(Buffer.alloc(2e7)).toString("base64url")}`),
    /too large/,
  );
});

test("it packs, installs and type-checks", () => {
  const project = scratch("project");
  mkdirSync(project);
  const run = (...words) =>
    execFileSync(words[0], words.slice(1), { cwd: project, encoding: "utf8" });
  writeFileSync(`${project}/package.json`, "{}");
  const archive = run("npm", "pack", "--silent", inRoot("build/studio")).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
  assert.ok(existsSync(`${project}/node_modules/fewest/LICENSE`));
  writeFileSync(
    `${project}/use.mts`,
    `import { solve } from "fewest";
     // @ts-expect-error
     if (Math.PI < 0) await solve({ creases: 1 });
     console.log(String((await solve(${JSON.stringify(MAP)})).count));`,
  );
  run(
    inRoot("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "node16",
    "--target",
    "es2022",
    "use.mts",
  );
  assert.equal(run(process.execPath, "use.mjs"), "3\n");
});

test("a leaflet and its template are the command's", async () => {
  const { puzzle, notes } = await module.leaflet({ fold: "tri-fold", sheet: "letter" });
  assert.match(notes[0], /3 11\/16 in, 3 11\/16 in, 3 5\/8 in/);
  const answer = await module.solve(puzzle);
  assert.match(await module.show(puzzle, answer, "text"), /3 5\/8 in from the right edge/);
  const file = scratch("template.svg");
  fewest(["leaflet", "tri-fold", "--sheet", "letter", "--template", file]);
  assert.equal(await module.show(puzzle, answer, "template"), readFileSync(file, "utf8"));
  assert.equal((await module.leafletFolds()).filter((fold) => fold.catalogue).length, 76);
  await assert.rejects(module.leaflet({ fold: "gaet", sheet: "A4" }), /Is gate meant/);
});
