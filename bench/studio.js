// The studio's size, and its waits in Chromium with the CPU slowed. Prints Markdown rows.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import {
  button,
  choose,
  hardPuzzle,
  headline,
  launch,
  linkTo,
  onStudio,
  STUDIO,
} from "../tests/studio/page_driver.js";

const [SLOWING, RUNS] = [4, 5];
/** @type {import("../studio/module/api.js")} */
const { generate } = await import(new URL("fewest.mjs", STUDIO).href);
const browser = await launch();

/** @type {(work: string, measured: string, limit?: string, met?: boolean) => void} */
const report = (work, measured, limit = "", met = true) =>
  console.log(`| ${work} | ${measured} | ${limit}${met ? "" : " **missed**"} |`);

/** @type {(measure: (page: import("playwright-core").Page) => Promise<number[]>) => Promise<number[]>} */
async function medians(measure) {
  const runs = [];
  for (let run = 0; run < RUNS; run++)
    await onStudio(browser, async (page) => {
      await page.goto("about:blank");
      // Notes when each part first shows, and each Worker's share, on the page's own clock.
      await page.addInitScript(() => {
        const seen = (globalThis.seen = { worker: 0 });
        new MutationObserver(() => {
          for (const part of [".card", ".player", ".player-choices button"])
            if (document.querySelector(part)) seen[part] ??= performance.now();
        }).observe(document, { childList: true, subtree: true });
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
          const sent = performance.now();
          this.addEventListener(
            "message",
            ({ data }) =>
              !("value" in data) ||
              message.options.after?.length !== 1 ||
              (seen.worker ||= performance.now() - sent),
          );
          postMessage.call(this, message);
        };
      });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
      runs.push(await measure(page));
    });
  return runs[0].map((_, i) => runs.map((run) => run[i]).sort((a, b) => a - b)[RUNS >> 1] / 1000);
}

/** @type {(page: import("playwright-core").Page, part: string) => Promise<number>} */
const whenSeen = async (page, part) =>
  (await page.waitForFunction((part) => globalThis.seen[part], part)).jsonValue();

const megabytes = gzipSync(readFileSync(STUDIO)).length / 1e6;
report("the studio, gzipped", `${megabytes.toFixed(2)} MB`, "2 MB", megabytes <= 2);

const [start, answered] = await medians(async (page) => {
  await page.goto(STUDIO.href, { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const card = /** @type {HTMLElement} */ (document.querySelector(".card"));
    card?.click();
    return Boolean(card);
  });
  return [await whenSeen(page, ".card"), await whenSeen(page, ".player")];
});
report(
  `the studio with the page's thread slowed ${SLOWING}x (Chromium does not slow Workers): start screen; first example solved`,
  `${start.toFixed(2)} s; ${answered.toFixed(2)} s`,
  "2 s",
  answered <= 2,
);

for (const [name, request] of Object.entries({
  "30 x 30 board": { target: "chessboard", size: 30, moves: 10 },
  "prism of 50": { target: "prism", size: 50, moves: 8 },
})) {
  const [puzzle] = await generate(request);
  const [hint, worker] = await medians(async (page) => {
    await page.goto(linkTo(puzzle));
    await button(page, "Hint").waitFor();
    const lines = page.locator(".player-handles button");
    await lines.nth(0).press("Enter");
    // The move leaves the plan, and the hint is asked for in the same instant.
    const asked = await lines.nth(2).evaluate((line) => {
      const now = performance.now();
      /** @type {HTMLElement} */ (line).click();
      [...document.querySelectorAll("button")]
        .find(({ textContent }) => textContent === "Hint")
        .click();
      return now;
    });
    return [
      (await whenSeen(page, ".player-choices button")) - asked,
      await whenSeen(page, "worker"),
    ];
  });
  report(
    `a move off the plan and a hint, ${name}, slowed likewise; the wait for the Worker within that`,
    `${hint.toFixed(3)} s; ${worker.toFixed(3)} s`,
    "0.2 s",
    hint <= 0.2,
  );
}

await onStudio(browser, async (page) => {
  await button(page, "Paste or open a file").click();
  await choose(page, "cube.json", JSON.stringify(hardPuzzle()));
  await button(page, "Use this").click();
  await headline(page, /so far/);
  const seconds = await button(page, "Stop").evaluate(async (/** @type {HTMLElement} */ stop) => {
    const pressed = performance.now();
    stop.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("#headline").textContent.includes("not proven"));
    return (performance.now() - pressed) / 1000;
  });
  report(
    "Stop on a shuffled 9-cube, until its best plan's count is shown",
    `${seconds.toFixed(3)} s`,
    "0.2 s",
    seconds <= 0.2,
  );
});
await browser.close();
