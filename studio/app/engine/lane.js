// A Worker that holds the engine, and the queue of calls that wait for it.

/**
 * @typedef {object} Control
 * @property {AbortSignal} [drop] The result is no longer wanted.
 * @property {AbortSignal} [stop] End early, with the best result so far if that can be had.
 * @property {(progress: import("../../module/api.js").Progress) => void} [onProgress]
 */

/** Surrounds an option in a message. It is random, so that no text from a file can pose as one. */
export const FENCE = `\u{e000}${crypto.getRandomValues(new Uint32Array(2)).join("")}\u{e000}`;

/** The call was dropped, or stopped with nothing to show. */
export class Ended extends Error {}

const PATIENCE = { drop: 400, stop: 2000 };
const addressOf = (/** @type {string} */ text) =>
  URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
const alwaysThere = addressOf(";");

/** @type {Promise<string>} The engine comes last in the file, so that the start screen need not wait. */
const source = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () =>
    resolve(addressOf(document.getElementById("engine")?.textContent ?? "")),
  ),
);

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = source;

  /** @type {(name: string, values: unknown[], options?: object, control?: Control) => Promise<any>} */
  call(name, values, options = {}, control = {}) {
    const result = this.#last.then(async () =>
      this.#run(await source, { name, values, options }, control),
    );
    this.#last = result.catch(() => {});
    return result;
  }

  /** @type {(address: string, request: object, control: Control) => Promise<unknown>} */
  async #run(address, request, { drop, stop, onProgress }) {
    if (drop?.aborted || stop?.aborted) throw new Ended();
    const worker = (this.#worker ??= new Worker(address));
    const goOn = addressOf(";");
    const over = new AbortController();
    try {
      const value = await new Promise((resolve, reject) => {
        const end = (/** @type {Error} */ error) => {
          if (over.signal.aborted) return;
          worker.terminate();
          this.#worker = undefined;
          reject(error);
        };
        const askToEnd = (/** @type {number} */ patience) => () => {
          URL.revokeObjectURL(goOn);
          setTimeout(() => end(new Ended()), patience);
        };
        drop?.addEventListener("abort", askToEnd(PATIENCE.drop), { signal: over.signal });
        stop?.addEventListener("abort", askToEnd(PATIENCE.stop), { signal: over.signal });
        worker.onerror = () => end(new Error("The solver could not run in this browser."));
        worker.onmessage = ({ data }) => {
          if ("value" in data) resolve(data.value);
          else if ("error" in data)
            reject(Object.assign(new Error(data.error), { choices: data.choices }));
          else if (data.progress && !drop?.aborted) onProgress?.(data.progress);
          else if (data.deaf && (drop?.aborted || stop?.aborted)) end(new Ended());
        };
        worker.postMessage({ ...request, fence: FENCE, goOn, alwaysThere });
      });
      if (drop?.aborted) throw new Ended();
      return value;
    } finally {
      over.abort();
      URL.revokeObjectURL(goOn);
    }
  }
}
