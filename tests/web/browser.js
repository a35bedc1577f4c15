// Drawn pages in Chromium, for the tests and bench/frames.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { answerTo, scratch } from "./program.js";

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
export const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };

export const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** Fails if the page logs an error or asks for anything but itself. */
export async function onDrawnPage(browser, puzzle, use, { flags = [], ...settings } = {}) {
  const answer = answerTo(puzzle, "--draw", scratch("page.html"), ...flags);
  const address = pathToFileURL(scratch("page.html")).href;
  const page = await browser.newPage({ reducedMotion: "reduce", ...settings });
  page.setDefaultTimeout(10000);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const press = async (...names) => {
    for (const name of names)
      await button(name)["hasTouch" in settings && settings.hasTouch ? "tap" : "click"]();
  };
  const says = (words) => page.locator(".player-status", { hasText: words }).waitFor();
  try {
    await use({ page, answer, button, press, says });
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}
