// node bench/frames.js: the time to draw a frame of a contest-size page, as Markdown rows.
// Chromium draws without a GPU. Reading a pixel back makes it finish the frame inside the timing.
import { launch, onDrawnPage } from "../tests/web/browser.js";
import { generated } from "../tests/web/program.js";

const LIMIT_MS = 16;
const FRAMES = 200;
const PUZZLES = {
  "30 x 30 board": ["swaps", "--to", "chessboard", "--size", "30", "--moves", "14"],
  "50 x 50 prism": ["swaps", "--to", "prism", "--size", "50", "--moves", "20"],
  "25 x 50 map": ["folds", "--size", "25x50", "--moves", "40"],
};

/** In the page: drags the slider through the whole plan. */
async function frameTimes(frames) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("input[type=range]"));
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".player-port canvas"));
  const pen = canvas.getContext("2d");
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = String((Number(slider.max) * frame) / frames);
    slider.dispatchEvent(new Event("input"));
    pen.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

const browser = await launch();
for (const [name, request] of Object.entries(PUZZLES))
  await onDrawnPage(browser, generated(...request), async ({ page, press }) => {
    await press("Watch");
    const times = await page.evaluate(frameTimes, FRAMES);
    const [median, slow] = [0.5, 0.95].map((rank) => times[Math.floor(rank * FRAMES)]);
    console.log(
      `| a frame of a ${name} | median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms | ${LIMIT_MS} ms${slow < LIMIT_MS ? "" : " **missed**"} |`,
    );
  });
await browser.close();
