// The cases that the command and Python run too, through the ES module and the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { audit, button, headline, choose, PHONE, studioTests } from "./page_driver.js";

const fewest = await import(new URL("../../build/studio/fewest.mjs", import.meta.url).href);
const cases = JSON.parse(
  readFileSync(new URL("../front_ends/cases.json", import.meta.url), "utf8"),
);
const filesOf = ({ files }) => Object.entries(files).map(([name, content]) => ({ name, content }));
const countOf = async (puzzle, options) => (await fewest.solve(puzzle, options)).count ?? -1;

for (const one of cases)
  test(one.why, async () => {
    const [file, target = one.target] = filesOf(one);
    const read = async (more) =>
      (await fewest.read(file, { target, ...one.options, ...more })).puzzle;
    if (one.choices) {
      const { choices } = await read().catch((error) => error);
      const counts = choices.map(async ({ options }) => countOf(await read(options)));
      return assert.deepEqual(await Promise.all(counts), one.choices);
    }
    const puzzle = await read();
    const answer = await fewest.solve(puzzle, { certificate: true });
    assert.equal((await fewest.verify(puzzle, answer)).result, "verified");
    assert.equal(answer.count ?? -1, one.count);
    const plain = await fewest.show(puzzle, answer, "plain");
    assert.equal((await fewest.judge(puzzle, plain)).ruling, "accepted");
    assert.equal((await fewest.judge(puzzle, "99")).ruling, "wrong_answer");
    assert.equal(await countOf(await fewest.openLink(await fewest.link(puzzle, ""))), one.count);
    if (one.count > 0)
      assert.equal(await countOf(puzzle, { after: answer.moves.slice(0, 1) }), one.count - 1);
    if (one.saved) assert.equal(await fewest.show(puzzle, answer, "csv", { file }), one.saved);
    if (one.folds) {
      assert.equal(
        JSON.parse(await fewest.show(puzzle, answer, "fold")).file_frames.length,
        one.count,
      );
      assert.match(new TextDecoder().decode(await fewest.templatePdf(puzzle, answer)), /^%PDF/);
    }
  });

const studioTest = studioTests();
const bring = (page, { name, content }) => choose(page, name, content);

for (const one of cases.filter((each) => filesOf(each).length === 2 && !each.options))
  studioTest(
    `the page: ${one.why}`,
    async (page) => {
      const [source, target] = filesOf(one);
      await button(page, "Paste or open a file").click();
      await bring(page, source);
      await button(page, "Use this").click();
      await button(page, "Paste or open a target or picture").click();
      await bring(page, target);
      if (one.choices) {
        await page
          .locator("button.choice")
          .nth(one.choices.length - 1)
          .waitFor();
        await audit(page);
        await page.locator("button.choice").first().click();
      }
      await button(page, "Use this").click();
      const count = one.count ?? one.choices[0];
      await headline(page, count < 0 ? "Impossible" : new RegExp(`^${count} swap`));
    },
    PHONE,
  );
