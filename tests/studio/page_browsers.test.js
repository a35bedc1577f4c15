// One journey through the studio in the other two browser engines. Their drivers share little but
// running a script, so that is how it presses and reads.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { BOARD, csvRows, hardPuzzle, linkTo, pathOf } from "./page_driver.js";

/** Runs in the page, and says whether it could do as asked. */
function act(verb, name, text) {
  const named = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter(
        (part) =>
          !part.disabled && (part.getAttribute("aria-label") ?? part.textContent).startsWith(name),
      )
      .at(-1);
  if (verb === "see")
    return new RegExp(name).test(document.body.innerText) && !document.querySelector(".stale");
  if (verb === "press") return Boolean(named("button")) && (named("button").click(), true);
  if (verb === "type") {
    const field = Object.assign(document.querySelector(name) ?? new Text(), { value: text });
    return field.dispatchEvent(new Event("input")) && field.isConnected;
  }
  // What would be saved is kept for `saved`.
  URL.createObjectURL = ((make) => (/** @type {Blob} */ blob) => {
    blob.text().then((content) => (globalThis.saved = content));
    return make(blob);
  })(URL.createObjectURL);
  HTMLAnchorElement.prototype.click = () => {};
  return true;
}

async function journey({ visit, reload, evaluate }) {
  async function until(script) {
    for (let tries = 0; tries < 400; tries++) {
      const value = await evaluate(script);
      if (value) return value;
      await pause(50);
    }
    assert.fail(`${script.slice(-80)} on:\n${await evaluate("document.body.innerText")}`);
  }
  const step = (...words) => until(`(${act})(...${JSON.stringify(words)})`);
  const see = (text) => step("see", text);
  const press = async (...names) => {
    for (const name of names) await step("press", name);
  };
  const paste = async (opener, text) => {
    await press(opener);
    await step("type", "textarea", text);
    await press("Use this");
  };

  await visit(linkTo(BOARD));
  await press("row 1", "row 2");
  await see("Par is out of reach");
  await reload();
  await press("Hint", "Make this move", "Hint", "Make this move");
  await see("Solved in 3: 1 over par");

  await press("← All puzzles");
  await paste("Paste or open a file", "name\tzip\nAnn\t02134\nBo\t20.50");
  await paste("Paste or open a target", "name\tzip\nBo\t20.50\nAnn\t02134");
  await see("Swap rows");
  await reload();
  await see("Swap rows");
  await step("catch files");
  await press("Share or save", "Rearranged table");
  assert.deepEqual(
    csvRows(await until("globalThis.saved")).join(" "),
    "name,zip Bo,20.50 Ann,02134",
  );

  await press("← All puzzles");
  await paste("Paste or open a file", JSON.stringify(hardPuzzle()));
  await see("swaps so far");
  await press("Stop");
  await see("not proven");
  const best = await evaluate("document.querySelector('#headline').textContent");
  await reload();
  await see(best);

  await press("← All puzzles", "Draw a graph", "Place 1", "Place 3");
  await see("Swap .* with");
  await press("← All puzzles", "Make a leaflet");
  await until("document.querySelector('.sides img')?.naturalWidth");
  await press("← All puzzles", "Make a set of levels", "Make it");
  await see("0 of 10 won at par");
  await press("← All puzzles", "Make a worksheet", "Make it");
  await until("document.querySelector('#printed')?.textContent.includes('Answers')");
}

test("Firefox", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr") || pathOf("firefox"),
  });
  try {
    const page = await browser.newPage();
    await journey({
      visit: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script) => page.evaluate(script),
    });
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
    await journey({
      visit: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      evaluate: (script) =>
        send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    });
  } finally {
    process.kill(-driver.pid);
  }
});
