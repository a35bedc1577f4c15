// A teacher makes a worksheet in the studio.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { fewest, scratch } from "../web/program.js";
import {
  audit,
  button,
  downloaded,
  PHONE,
  printed,
  says,
  STUDIO,
  studioTests,
} from "./page_driver.js";

const { generate, openLink, worksheet } = await import(
  new URL("../../build/studio/fewest.mjs", import.meta.url).href
);

const studioTest = studioTests();

studioTest(
  "a hosted studio prints and saves the command's worksheet, with links to itself",
  async (onFile) => {
    const address = "https://school.test/studio.html";
    const page = await onFile.context().browser().newPage(PHONE);
    await page.route("**/*", (route) =>
      route.fulfill({ contentType: "text/html", body: readFileSync(STUDIO) }),
    );
    await page.goto(address);
    const type = async (name, text) => {
      await page.getByRole("textbox", { name, exact: true }).fill(text);
      await page.keyboard.press("Tab");
    };
    await button(page, "Make a worksheet").tap();
    await type("Title", "Class <7b>");
    await type("Puzzles", "4");
    await audit(page);
    await page.getByLabel("One solution only").check();
    await page.getByLabel("Neighbours").check();
    await button(page, "Make it").tap();
    const preview = page.frameLocator("iframe");
    await preview.getByRole("heading", { name: "Answers: Class <7b>" }).waitFor();
    const pages = await printed(page);
    assert.match(pages[0].text, /^Class <7b>/);
    assert.match(pages.at(-1).text, /Answers: Class <7b>/);
    assert.doesNotMatch(pages.map(({ text }) => text).join(), /Try one|Licences/);

    const saved = readFileSync(await downloaded(page, "Save (HTML)"), "utf8");
    const links = [...saved.matchAll(/<a href="(.*?)"/g)].map(([, link]) => link);
    const lines = await Promise.all(
      links.map(async (link) => JSON.stringify(await openLink(link))),
    );
    const options = ["--title", "Class <7b>", "--link", address, "--worksheet", scratch("w.html")];
    const answers = fewest(["batch", "-", "--ways", ...options], lines.join("\n"))
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      answers.map(({ count, endings }) => `${count}, ${endings}`),
      ["1, 1", "1, 1", "2, 1", "2, 1"],
    );
    assert.equal(saved, readFileSync(scratch("w.html"), "utf8"));
    await page.close();
  },
);

studioTest(
  "a lowest par raises the highest, and too few puzzles still make a worksheet",
  async (page) => {
    await button(page, "Make a worksheet").click();
    await page.getByLabel("Neighbours").check();
    await page.getByLabel("Lowest par").selectOption("3");
    assert.equal(await page.getByLabel("Highest par").inputValue(), "3");
    for (const name of ["Rows", "Columns"]) await page.getByRole("textbox", { name }).fill("3");
    await page.getByRole("textbox", { name: "Puzzles" }).fill("50");
    await page.locator("dialog [aria-busy=false]").first().waitFor();
    await button(page, "Make it").click();
    await says(page, /Only \d+ of the 50 puzzles/);
    await page.frameLocator("iframe").getByRole("heading", { name: "Answers" }).waitFor();
  },
);

test("the module refuses what is too large to print, by name", async () => {
  const large = { target: "chessboard", size: 40, moves: 2 };
  await assert.rejects(generate({ ...large, printable: true }), /40 x 40 is too large/);
  await assert.rejects(
    worksheet([{ creases: ["u"] }, ...(await generate(large))]),
    /puzzle 2: a grid/,
  );
});
