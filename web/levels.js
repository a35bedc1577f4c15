// A set of levels: a button for each, which shows how it was won, above the player.
import { button, element } from "./dom.js";
import { mountPlayer } from "./player.js";

/**
 * @typedef {object} LevelProgress
 * @property {number} level The one that is open.
 * @property {Record<number, any[]>} games The moves played in each.
 * @property {Record<number, number>} records The fewest moves in which each was won.
 */

/** @type {(container: Element, scenes: any[], kept: LevelProgress | undefined, onChange: (progress: LevelProgress) => void) => {destroy: () => void}} */
export function mountLevels(container, scenes, kept, onChange) {
  let progress = { level: 0, games: {}, records: {}, ...kept };
  /** @type {ReturnType<typeof mountPlayer> | undefined} */
  let player;
  const tabs = scenes.map((_, level) => button("", () => open(level)));
  const score = element("p", { class: "levels-score" });
  const root = element(
    "div",
    { class: "levels" },
    element("div", { class: "levels-list", role: "group", "aria-label": "Levels" }, ...tabs),
    score,
  );

  /** @type {(change: Partial<LevelProgress>, isNews?: boolean) => void} */
  function update(change, isNews = true) {
    /** @type {LevelProgress} */
    const { level: now, records } = (progress = { ...progress, ...change });
    const isAtPar = scenes.map(({ par }, level) => records[level] === par);
    tabs.forEach((tab, level) => {
      const [sign, words] = isAtPar[level]
        ? ["★", ", won at par"]
        : level in records
          ? ["✓", ", won"]
          : ["", ""];
      tab.textContent = `${level + 1}${sign}`;
      tab.className = isAtPar[level] ? "at-par" : "";
      tab.setAttribute("aria-label", `Level ${level + 1}${words}`);
      tab.setAttribute("aria-pressed", String(level === now));
    });
    score.textContent = `★ ${isAtPar.filter(Boolean).length} of ${scenes.length} won at par`;
    if (isNews) onChange(progress);
  }

  /** @type {(level: number) => void} */
  function open(level) {
    const hadFocus = player?.hasFocus();
    player?.destroy();
    update({ level }, level !== progress.level);
    player = mountPlayer(root, scenes[level], {
      mode: "play",
      moves: /** @type {LevelProgress} */ (progress).games[level],
      whenWon: level + 1 < scenes.length ? ["Next level", () => open(level + 1)] : undefined,
      onChange({ moves }, isWon) {
        /** @type {LevelProgress} */
        const { games, records } = progress;
        const record = Math.min(moves.length, records[level] ?? Infinity);
        update({
          games: { ...games, [level]: moves },
          records: isWon ? { ...records, [level]: record } : records,
        });
      },
    });
    if (hadFocus) player.focus();
  }

  container.append(root);
  open(progress.level in scenes ? progress.level : 0);
  return {
    destroy() {
      player?.destroy();
      root.remove();
    },
  };
}
