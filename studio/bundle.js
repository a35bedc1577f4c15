// node studio/bundle.js TOOLS: writes build/studio from studio/, web/ and the WebAssembly build.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { licences } from "./licences.js";

const inRoot = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));
const out = (/** @type {string} */ name) => inRoot(`build/studio/${name}`);
const wasm = process.env.FEWEST_WASM ?? inRoot("build/wasm");
const packed = inRoot("build/fewest_engine.wasm.gz");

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
      "fewest-engine.wasm.gz": packed,
      pako: inRoot("studio/unused.js"),
      "@pdf-lib/standard-fonts": inRoot("studio/unused.js"),
    },
    loader: { ".gz": "base64" },
    ...settings,
  });
  return outputFiles?.[0].text ?? "";
}

mkdirSync(out(""), { recursive: true });
// Base64 hides repeats from a host's compression, so the engine is compressed first.
writeFileSync(packed, gzipSync(readFileSync(`${wasm}/fewest_engine.wasm`), { level: 9 }));
const credits = licences(process.argv[2], inRoot(""));
const version = /project\(fewest VERSION ([\d.]+)/.exec(
  readFileSync(inRoot("CMakeLists.txt"), "utf8"),
)?.[1];

writeFileSync(out("fewest.mjs"), await bundled("studio/module/fewest.js", { format: "esm" }));
const types = (/** @type {string} */ name) =>
  readFileSync(inRoot(`studio/module/${name}.d.ts`), "utf8");
writeFileSync(
  out("fewest.d.mts"),
  types("api").replace(/^import type .*\n\nexport type .*\n/m, types("options")),
);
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

/** @type {(attributes: string, text: string) => string} */
function script(attributes, text) {
  if (/<\/script|<!--/i.test(text)) throw new Error(`this would end <script${attributes}> early`);
  return `<script${attributes}>${text}</script>`;
}

const hashOf = (/** @type {string | Buffer} */ content) =>
  createHash("sha256").update(content).digest("base64");
const app = await bundled("studio/app/main.jsx", {
  jsx: "automatic",
  jsxImportSource: "preact",
  define: { ENGINE_HASH: JSON.stringify(hashOf(readFileSync(packed))) },
});
/** @type {Record<string, string>} */
const parts = {
  // No source here is a host, so the page can send nothing.
  policy: [
    "default-src 'none'",
    `script-src 'sha256-${hashOf(app)}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "img-src data:",
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style: `<style>${await bundled("studio/app/studio.css")}</style>`,
  // The engine is last, so that the start screen is drawn while it still loads.
  scripts: [
    script("", app),
    script(
      ' type="application/json" id="credits"',
      JSON.stringify(credits).replaceAll("<", "\\u003c"),
    ),
    script(' type="text/plain" id="engine"', await bundled("studio/app/engine/worker.js")),
  ].join("\n"),
};
writeFileSync(
  out("index.html"),
  readFileSync(inRoot("studio/app/index.html"), "utf8").replace(
    /{{(\w+)}}/g,
    (_, name) => parts[name],
  ),
);
