// The page that --draw writes: the answer in words, above the player.
import { element } from "./dom.js";
import { mountPlayer } from "./player.js";

const pageScene = JSON.parse(document.getElementById("data")?.textContent ?? "");
const pageMain = /** @type {HTMLElement} */ (document.querySelector("main"));
const pageHeader = element("header", {}, element("h1", {}, pageScene.headline));
if (pageScene.proof)
  pageHeader.append(element("details", {}, element("summary", {}, "why?"), pageScene.proof));
for (const text of [pageScene.reason, ...pageScene.notes])
  if (text) pageHeader.append(element("p", {}, text));
pageMain.append(pageHeader);
mountPlayer(pageMain, pageScene, { mode: pageScene.puzzleOnly ? "play" : "watch" });
