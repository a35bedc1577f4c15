// One puzzle, solved and played to par in the other two browser engines.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { BOARD, linkTo, pathOf } from "./page_driver.js";

/** Runs in the page. Each call takes a hint or makes its move, and tells what is on the screen. */
function takeTurn() {
  const buttons = [...document.querySelectorAll("button")];
  const named = (name) => buttons.find(({ textContent }) => textContent === name);
  const [headline, status] = ["#headline", ".player-status"].map(
    (part) => document.querySelector(part)?.textContent ?? "",
  );
  if (!/^(Solved|Looking)/.test(status)) (named("Make this move") ?? named("Hint"))?.click();
  return `${headline}. ${status}`;
}

async function playToPar(evaluate) {
  let screen = "";
  for (let tries = 0; tries < 300 && !screen.includes("Solved"); tries++) {
    screen = await evaluate(`(${takeTurn})()`);
    await pause(100);
  }
  assert.equal(screen, "2 swaps. Solved in 2: that is par!");
}

test("Firefox", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr") || pathOf("firefox"),
  });
  try {
    const page = await browser.newPage();
    await page.goto(linkTo(BOARD));
    await playToPar((script) => page.evaluate(script));
  } finally {
    await browser.close();
  }
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

test("WebKit", async (t) => {
  if (!pathOf("WebKitWebDriver") || !pathOf("xvfb-run"))
    return t.skip("webkit2gtk-driver or xvfb is not installed");
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function send(path, body) {
    const request = {
      method: "POST",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(20_000),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  try {
    const isUp = () =>
      fetch(`http://127.0.0.1:${port}/status`).then(
        ({ ok }) => ok,
        () => false,
      );
    for (let tries = 0; tries < 100 && !(await isUp()); tries++) await pause(100);
    let session;
    try {
      session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
      await send(`${session}/execute/sync`, { script: "return 1", args: [] });
    } catch (error) {
      return t.skip(`WebKit does not run here: ${error.message}`);
    }
    await send(`${session}/url`, { url: linkTo(BOARD) });
    await playToPar((script) =>
      send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    );
  } finally {
    process.kill(-driver.pid);
  }
});
