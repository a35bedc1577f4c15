// The ES module's printer's file, contest package and sets of levels, against the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { fewest, scratch } from "../web/program.js";

const module = await import(new URL("../../build/studio/fewest.mjs", import.meta.url).href);
const PAGES = fileURLToPath(new URL("../../examples/pages.pdf", import.meta.url));
const rewritten = (...options) => execFileSync("qpdf", [...options, PAGES, "-"]);
const picture = (path) => execFileSync("pdftoppm", ["-r", "20", path]);

async function imposed(content, request, options) {
  const { puzzle } = await module.leaflet({ fold: "tri-fold", sheet: "A4", ...request });
  return module.impose(puzzle, await module.solve(puzzle), { content, name: "mine.pdf" }, options);
}

test("imposed pages print as the command's do", async () => {
  const content = rewritten("--object-streams=generate", "--rotate=90");
  writeFileSync(scratch("mine.pdf"), content);
  const request = { binding: "top", numbering: "spread" };
  const { pdf, warnings } = await imposed(content, request, { bleed: "2mm", marks: true });
  writeFileSync(scratch("own.pdf"), pdf);
  execFileSync("qpdf", ["--check", scratch("own.pdf")]);
  const { stderr } = fewest([
    ..."leaflet tri-fold --sheet A4 --binding top --numbering spread --bleed 2mm --marks".split(
      " ",
    ),
    ...["--impose", scratch("mine.pdf"), "--output", scratch("theirs.pdf")],
  ]);
  assert.ok(picture(scratch("own.pdf")).equals(picture(scratch("theirs.pdf"))));
  assert.match(warnings.join(" "), /Page 3: shorter.*Page 5: taller/);
  for (const warning of warnings) assert.ok(stderr.includes(warning), warning);
});

test("bad pages are refused by name and cause", async () => {
  const whole = readFileSync(PAGES);
  for (const [content, cause] of [
    [Buffer.from("six pages"), /^mine.pdf: this is not a PDF/],
    [whole.subarray(0, whole.length / 2), /^mine.pdf: this PDF is damaged/],
    [Buffer.from(String(whole).replace("/Kids [3 0 R", "/Kids [14 0 R")), /damaged/],
    [rewritten("--encrypt", "", "owner", "256", "--"), /encrypted/],
    [rewritten("--object-streams=generate", "--encrypt", "a", "b", "256", "--"), /encrypted/],
    [rewritten("--pages", ".", "1-4", "--"), /^mine.pdf: it has 4 pages, but this fold has 6/],
    [rewritten("--rotate=90:2"), /^mine.pdf: page 2: it is 210 mm x 100 mm/],
  ])
    await assert.rejects(imposed(content), { name: "InputError", message: cause });
});

test("a package is the command's, and the judge can require moves", async () => {
  const request = { target: "chessboard", size: 4, moves: 2 };
  const { files } = await module.contestPackage(request, {
    requireMoves: true,
    fromOne: true,
    title: "Board",
  });
  const words =
    "generate swaps --to chessboard --size 4 --moves 2 --require-moves --from-one --title Board";
  fewest([...words.split(" "), "--package", scratch("board")]);
  assert.ok("output_validators/checker/checker.cpp" in files);
  for (const [path, text] of Object.entries(files))
    assert.equal(text, readFileSync(scratch(`board/${path}`), "utf8"), path);
  const { ruling } = await module.judge({ creases: ["u"] }, "1", { requireMoves: true });
  assert.equal(ruling, "wrong_answer");
});

test("each word gets a level with its solution, and a short set is given with a warning", async () => {
  const request = { targets: ["prism", "ox"], cells: true, moves: 2, solutions: true };
  await assert.rejects(module.generate(request), /target 2: No such puzzle/);
  const levels = await module.generate({ ...request, partial: true });
  assert.deepEqual([levels.length, levels[0].target], [1, ["prism"]]);
  assert.match(levels.warnings[0], /target 2/);
  assert.ok((await module.check(levels[0], levels[0].solution)).works);
});
