// node studio/bundle.js TOOLS: writes build/studio from studio/, web/ and the WebAssembly build.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { licences } from "./licences.js";

const inRoot = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));
const out = (/** @type {string} */ name) => inRoot(`build/studio/${name}`);
const wasm = process.env.FEWEST_WASM ?? inRoot("build/wasm");

/** @type {(entry: string, settings?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundled(entry, settings = {}) {
  const { outputFiles } = await build({
    entryPoints: [inRoot(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    alias: {
      "fewest-engine.cjs": `${wasm}/fewest_engine.cjs`,
      "fewest-engine.wasm": `${wasm}/fewest_engine.wasm`,
    },
    loader: { ".wasm": "base64" },
    ...settings,
  });
  return outputFiles?.[0].text ?? "";
}

mkdirSync(out(""), { recursive: true });
const credits = licences(process.argv[2], inRoot(""));
const version = /project\(fewest VERSION ([\d.]+)/.exec(
  readFileSync(inRoot("CMakeLists.txt"), "utf8"),
)?.[1];

writeFileSync(out("fewest.mjs"), await bundled("studio/module/fewest.js", { format: "esm" }));
copyFileSync(inRoot("studio/module/api.d.ts"), out("fewest.d.mts"));
writeFileSync(out("LICENSE"), credits.map(({ name, text }) => `# ${name}\n\n${text}`).join("\n\n"));
writeFileSync(
  out("package.json"),
  JSON.stringify(
    {
      name: "fewest",
      version,
      description: "Provably fewest swaps and folds for grid puzzles",
      license: "SEE LICENSE IN LICENSE",
      type: "module",
      types: "./fewest.d.mts",
      exports: { types: "./fewest.d.mts", default: "./fewest.mjs" },
      files: ["fewest.mjs", "fewest.d.mts"],
      engines: { node: ">=18" },
    },
    null,
    2,
  ),
);
