// Runs the module's calls off the page's thread, one at a time.
import * as fewest from "../../module/fewest.js";

/**
 * A busy Worker gets no messages, and a page from a file has no shared memory. What it can notice
 * is that the page has revoked a blob's address, unless the browser gives it an origin of its own,
 * as Chromium does for a page from a file. Then it says that it is deaf.
 * @type {(address: string) => boolean}
 */
function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @type {boolean | undefined} */
let canNotice;
const MILLISECONDS_BETWEEN_REPORTS = 100;

onmessage = async ({
  data: {
    name,
    values,
    options: { enough, ...options },
    fence,
    goOn,
    alwaysThere,
  },
}) => {
  const started = performance.now();
  let [reported, isEnough] = [0, false];
  /** @type {import("../../module/api.js").Progress | undefined} */
  let unreported;
  const report = () => {
    if (!unreported || performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
    postMessage({ progress: unreported });
    [unreported, reported] = [undefined, performance.now()];
  };
  /** @type {import("../../module/api.js").SolveOptions} */
  const settings = {
    ...options,
    fromOne: true,
    spell: (option, value) => `${fence}${option}=${value}${fence}`,
    onProgress(progress) {
      unreported = progress;
      isEnough ||= (progress.count ?? Infinity) <= enough;
      report();
    },
    shouldStop() {
      report();
      if (isEnough) return true;
      // Asking waits on the page's thread, which quick work should not do.
      if (performance.now() - started < 200) return false;
      if ((canNotice ??= exists(alwaysThere))) return !exists(goOn);
      postMessage({ deaf: true });
      return false;
    },
  };
  try {
    postMessage({ value: await /** @type {any} */ (fewest)[name](...values, settings) });
  } catch (error) {
    const choices = error instanceof fewest.InputError ? error.choices : [];
    const message = error instanceof Error ? error.message : String(error);
    // The page shows choices as buttons, not as the message's last lines.
    postMessage({ error: choices.length ? message.split("\n  ")[0] : message, choices });
  }
};
