// Runs the module's calls off the page's thread, one at a time.
import { call } from "../../module/engine.js";
import * as fewest from "../../module/fewest.js";

/** @type {Record<string, (...values: any[]) => Promise<unknown>>} With those that only the page needs. */
const CALLS = {
  .../** @type {any} */ (fewest),
  pack: (value, link) =>
    call("pack_link", { json: { content: JSON.stringify(value) } }, { link }, "text"),
  unpack: (link) => call("unpack_link", {}, { link }, "text"),
  normalised: async (content, options) =>
    (await call("read", { puzzle: { content } }, options)).puzzle,
};

onmessage = async ({ data: { name, values, options, fence, isWatched } }) => {
  let bound = 0;
  /** @type {import("../../module/api.js").SolveOptions} */
  const settings = {
    ...options,
    fromOne: true,
    spell: (option, value) => `${fence}${option}=${value}${fence}`,
    ...(isWatched && {
      onFound: (found) => postMessage({ found }),
      onProgress: ({ lower_bound }) =>
        lower_bound > bound && postMessage({ bound: (bound = lower_bound) }),
    }),
  };
  try {
    postMessage({ value: await CALLS[name](...values, settings) });
  } catch (error) {
    const choices = error instanceof fewest.InputError ? error.choices : [];
    const message = error instanceof Error ? error.message : String(error);
    // The page shows choices as buttons, not as the message's last lines.
    postMessage({ error: choices.length ? message.split("\n  ")[0] : message, choices });
  }
};
