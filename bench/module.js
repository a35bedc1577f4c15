// The ES module on the outside cases, against the command on one thread. Prints Markdown rows.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const LIMIT = 20;
const program = fileURLToPath(new URL("../build/fewest", import.meta.url));
/** @type {import("../studio/module/api.js")} */
const { solve } = await import(new URL("../build/studio/fewest.mjs", import.meta.url).href);

const folder = `${process.env.FEWEST_CORPUS}/cases`;
const lines = readdirSync(folder)
  .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").trim().split("\n"))
  .filter((line) => /"(source|creases)"/.test(line))
  // Routing on a large graph takes all the time that it is given, so it tells nothing of speed.
  .filter((line) => !line.includes('"along"'));

let start = performance.now();
const native = spawnSync(program, ["batch", "-", "--threads", "1", "--time-limit", String(LIMIT)], {
  input: lines.join("\n"),
  encoding: "utf8",
  maxBuffer: 1 << 28,
});
const nativeSeconds = (performance.now() - start) / 1000;
const counts = native.stdout
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).count);

start = performance.now();
let [unproven, different] = [0, 0];
for (const [index, line] of lines.entries()) {
  const answer = await solve(JSON.parse(line), { timeLimit: LIMIT });
  if (answer.status === "stopped") unproven++;
  else if (answer.count !== counts[index]) different++;
}
const ratio = (performance.now() - start) / 1000 / nativeSeconds;
const missed = different > 0 || unproven > 2 || ratio > 1.5 ? " **missed**" : "";
console.log(
  `| the ES module on ${lines.length} outside cases | ${different} counts differ; ${unproven} unproven in ${LIMIT} s; ${ratio.toFixed(1)}x one native thread (${nativeSeconds.toFixed(1)} s) | none; 2; 1.5x${missed} |`,
);
