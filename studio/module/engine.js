// Starts the compiled library, and calls it.
import start from "fewest-engine.cjs";
import base64 from "fewest-engine.wasm.gz";

/** @import { InputFile } from "./api.js" */

export class InputError extends Error {
  name = "InputError";
  /** @type {import("./api.js").Choice[]} */
  choices = [];
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {ReturnType<typeof start> | undefined} */
let running;

/** @type {() => Promise<WebAssembly.Module>} */
async function compile() {
  const text = atob(base64);
  const gzip = new Uint8Array(text.length);
  for (let i = 0; i < gzip.length; i++) gzip[i] = text.charCodeAt(i);
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  writer.write(gzip);
  writer.close();
  // A gzip file ends with the length of its content.
  const bytes = new Uint8Array(new DataView(gzip.buffer).getUint32(gzip.length - 4, true));
  for (let filled = 0; filled < bytes.length;) {
    const { value } = await reader.read();
    bytes.set(/** @type {Uint8Array} */ (value), filled);
    filled += value?.length ?? 0;
  }
  return WebAssembly.compile(bytes);
}

/** @type {() => ReturnType<typeof start>} */
async function instantiate() {
  const module = await (compiled ??= compile());
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
    const instantiateWasm = (imports, done) =>
      void WebAssembly.instantiate(module, imports).then(
        (instance) => done(instance, module),
        reject,
      );
    start({ instantiateWasm }).then(resolve, reject);
  });
}

/** @type {(name: string, value: string) => string} */
function asProperty(name, value) {
  const isBare = /^(true|false|[\d.]+|[A-Z])$/.test(value);
  return `${name}: ${value === "" ? "true" : isBare ? value : JSON.stringify(value)}`;
}

/** @typedef {Record<string, string | InputFile | (string | InputFile)[]>} Inputs By their part in the call. */

/** @type {(options: Record<string, unknown>) => string[][]} `timeLimit` is the library's `time_limit`. */
const settingsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), String(item)]),
  );

/** @type {(choice: [string, string[]]) => import("./api.js").Choice} */
function choiceOf([words, options]) {
  const entries = options.map((option) => option.split(/=(.*)/s));
  /** @type {(value?: string) => unknown} */
  const typed = (value) => (value === undefined || value === "false" ? !value : value);
  return {
    words,
    options: Object.fromEntries(entries.map(([name, value]) => [name, typed(value)])),
  };
}

/** @type {(verb: string, inputs: Inputs, request: Record<string, any>, form?: "json" | "text" | "bytes") => Promise<any>} */
export async function call(verb, inputs, request, form = "json") {
  const engine = await (running ??= instantiate());
  /** @type {unknown[]} */
  const thrown = [];
  // An exception must not pass through the compiled frames: it ends the work, and is thrown after.
  /** @type {(callback: Function | undefined, instead: unknown) => Function} */
  const guarded =
    (callback, instead) =>
    (/** @type {unknown[]} */ ...values) => {
      try {
        return callback?.(...values) ?? instead;
      } catch (error) {
        thrown.push(error);
        return instead;
      }
    };
  const shouldStop = guarded(request.shouldStop, false);
  const isWatched = request.shouldStop ?? request.onProgress ?? request.onFound;
  const spell = guarded(request.spell ?? asProperty, "");
  const MILLISECONDS_BETWEEN_ASKING = 50;
  let [asked, stopped] = [performance.now(), false];
  let result;
  try {
    result = engine.call(verb, form, {
      settings: settingsOf({
        ...request,
        shouldStop: null,
        onProgress: null,
        onFound: null,
        spell: null,
      }),
      inputs: Object.entries(inputs).flatMap(([part, given]) =>
        [given]
          .flat()
          .map((one) => [part, typeof one === "string" ? one : { ...one, name: one.name ?? "" }]),
      ),
      spell: (/** @type {string[]} */ ...option) => String(spell(...option)),
      onProgress: request.onProgress ? guarded(request.onProgress, undefined) : undefined,
      onFound: request.onFound ? guarded(request.onFound, undefined) : undefined,
      // Asking is dear, so it is left out where no callback could end the work.
      shouldStop:
        isWatched &&
        (() => {
          if (!stopped && performance.now() - asked > MILLISECONDS_BETWEEN_ASKING) {
            stopped = Boolean(shouldStop()) || thrown.length > 0;
            asked = performance.now();
          }
          return stopped;
        }),
    });
  } finally {
    // Traces frees nothing when it is stopped, and a failure may leave anything, so start afresh.
    if (!result || result.internal || result.value?.status === "stopped") running = undefined;
  }
  if (thrown.length > 0) throw thrown[0];
  if (result.internal) throw new Error(result.error);
  if (result.error !== undefined)
    throw Object.assign(new InputError(result.error), { choices: result.choices.map(choiceOf) });
  return result.value;
}
