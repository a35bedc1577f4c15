// node classics.mjs EXAMPLES: the installed npm package solves the three classic puzzles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { solve } from "fewest";

const rows = (name) => readFileSync(`${process.argv[2]}/${name}.txt`, "utf8").trim().split("\n");

assert.equal((await solve({ source: rows("board"), target: "chessboard" })).count, 2);
assert.equal((await solve({ source: rows("prism"), target: "prism" })).count, 2);
assert.equal((await solve({ creases: rows("map") })).count, 3);
