// A saved page: one puzzle with its answer in words, or a set of levels.
import { element } from "./dom.js";
import { mountLevels } from "./levels.js";
import { mountPlayer } from "./player.js";

const pageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const pageMain = /** @type {HTMLElement} */ (document.querySelector("main"));
const pageHeader = element("header", {}, element("h1", {}, pageData.title ?? pageData.headline));
pageMain.append(pageHeader);
document.title = pageData.title ?? document.title;

function showPuzzle() {
  const { title, headline, proof, reason, notes, puzzleOnly, plan, stack = [] } = pageData;
  if (title) pageHeader.append(element("strong", {}, headline));
  const why = element("details", {}, element("summary", {}, "why?"), proof ?? "");
  if (proof) pageHeader.append(why);
  for (const text of [reason, ...notes]) if (text) pageHeader.append(element("p", {}, text));
  const isForPlay = puzzleOnly || (plan.length > 0 && stack.length === 0);
  const player = mountPlayer(pageMain, pageData, { mode: isForPlay ? "play" : "watch" });
  why.ontoggle = () => player.explain(why.open);
}

function showLevels() {
  const key = `fewest.levels.${pageData.id}`;
  /** @type {<T>(use: () => T) => T | undefined} Storage may be switched off, and the levels still play. */
  const ifAllowed = (use) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  mountLevels(
    pageMain,
    pageData.levels,
    ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "{}")),
    (progress) => ifAllowed(() => localStorage.setItem(key, JSON.stringify(progress))),
  );
}

if (pageData.levels) showLevels();
else showPuzzle();
