// The licence of everything that the module and the page hold, from the packages themselves.
import { readFileSync } from "node:fs";

/** @typedef {{name: string, licence: string, text: string}} Credit */

/** @type {(tools: string, root: string) => Credit[]} */
export function licences(tools, root) {
  const source = (/** @type {string} */ path) => `${tools}/sources/${path}`;
  const emscripten = `${tools}/emscripten/lib/emscripten-4.0.9`;
  const apache = "/usr/share/common-licenses/Apache-2.0";
  return [
    ["fewest", "MIT", `${root}/LICENSE`],
    ["nauty and Traces", "Apache 2.0", source("nauty/COPYRIGHT"), apache],
    [
      "Clp and CoinUtils (source in Debian's packages clp and coinutils)",
      "Eclipse Public License 1.0",
      source("clp/LICENSE"),
    ],
    ["fmt", "MIT", source("fmtlib/LICENSE.rst")],
    ["pugixml", "MIT", source("pugixml/LICENSE.md")],
    ["utf8proc", "MIT and Unicode", source("utf8proc/LICENSE.md")],
    ["zlib", "zlib", source("zlib/LICENSE")],
    ["libzip", "BSD 3-clause", source("libzip/LICENSE")],
    ["qrcodegen", "MIT", "/usr/share/doc/libqrcodegen-dev/copyright"],
    ["nlohmann-json", "MIT", "/usr/share/doc/nlohmann-json3-dev/copyright"],
    ["fast_float", "MIT or Apache 2.0", "/usr/share/doc/libfast-float-dev/copyright"],
    ["Boost.Multiprecision", "Boost 1.0", "/usr/share/doc/libboost-dev/copyright"],
    [
      "pdf-lib, with decoders from pdf.js",
      "MIT and Apache 2.0",
      `${root}/node_modules/pdf-lib/LICENSE.md`,
      apache,
    ],
    ["tslib", "0BSD", `${root}/node_modules/pdf-lib/node_modules/tslib/LICENSE.txt`],
    ["Preact", "MIT", `${root}/node_modules/preact/LICENSE`],
    ["Emscripten", "MIT", `${emscripten}/LICENSE`],
    ["musl", "MIT", `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    ["libc++", "Apache 2.0 with LLVM exceptions", `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
  ].map(([name, licence, ...files]) => ({
    name,
    licence,
    text: files.map((file) => readFileSync(file, "utf8")).join("\n"),
  }));
}
