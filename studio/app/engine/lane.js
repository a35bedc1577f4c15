// A Worker that holds the engine, and the queue of calls that wait for it.
import { recall, remember } from "../work/store.js";
import { newId } from "../work/work.js";

/**
 * @typedef {object} Control
 * @property {AbortSignal} [drop] The result is no longer wanted.
 * @property {(answer: import("../../module/api.js").Answer) => void} [onFound]
 * @property {(bound: number) => void} [onBound]
 */

/** Surrounds an option in a message. It is random, so that no text from a file can pose as one. */
export const FENCE = `\u{e000}${recall("fence") ?? remember("fence", newId())}\u{e000}`;

/** A busy Worker hears nothing, so it is ended. Starting another takes longer than most calls. */
const MILLISECONDS_TO_FINISH = 400;

/** @type {Promise<string>} The engine comes last in the file, so that the start screen need not wait. */
const source = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () => {
    const script = document.getElementById("engine")?.textContent ?? "";
    resolve(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }),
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
  async #run(address, request, { drop, onFound, onBound }) {
    drop?.throwIfAborted();
    const worker = (this.#worker ??= new Worker(address));
    const over = new AbortController();
    try {
      const value = await new Promise((resolve, reject) => {
        const end = (/** @type {Error} */ error) => {
          if (over.signal.aborted) return;
          worker.terminate();
          this.#worker = undefined;
          reject(error);
        };
        const endSoon = () => setTimeout(end, MILLISECONDS_TO_FINISH, drop?.reason);
        drop?.addEventListener("abort", endSoon, { signal: over.signal });
        worker.onerror = () => end(new Error("The solver could not run in this browser."));
        worker.onmessage = ({ data }) => {
          if ("value" in data) resolve(data.value);
          else if ("error" in data)
            reject(Object.assign(new Error(data.error), { choices: data.choices }));
          else if (drop?.aborted) return;
          else if (data.found) onFound?.(data.found);
          else onBound?.(data.bound);
        };
        worker.postMessage({ ...request, fence: FENCE, isWatched: Boolean(onFound) });
      });
      drop?.throwIfAborted();
      return value;
    } finally {
      over.abort();
    }
  }
}
