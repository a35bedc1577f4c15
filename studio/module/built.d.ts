// What the bundler takes from the WebAssembly build.
declare module "fewest-engine.cjs" {
  type Result = { value?: any; error?: string; choices: [string, string[]][]; internal?: boolean };
  type Call = (verb: string, form: string, request: object) => Result;
  export default function start(settings: object): Promise<{ call: Call }>;
}
declare module "fewest-engine.wasm.gz" {
  const base64: string;
  export default base64;
}
/** Tells one build of the engine from another. */
declare const ENGINE_HASH: string;
