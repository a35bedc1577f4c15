// Measures a designer's pages and puts them on the sheet, with pdf-lib. Where they go is the
// library's business. Only pdf-lib's core is imported: the whole is four times as large.
import PDFArray from "pdf-lib/es/core/objects/PDFArray.js";
import PDFDict from "pdf-lib/es/core/objects/PDFDict.js";
import PDFName from "pdf-lib/es/core/objects/PDFName.js";
import PDFNumber from "pdf-lib/es/core/objects/PDFNumber.js";
import PDFParser from "pdf-lib/es/core/parser/PDFParser.js";
import PDFObjectCopier from "pdf-lib/es/core/PDFObjectCopier.js";
import { decodePDFRawStream } from "pdf-lib/es/core/streams/decode.js";
import PDFPageLeaf from "pdf-lib/es/core/structures/PDFPageLeaf.js";
import PDFWriter from "pdf-lib/es/core/writers/PDFWriter.js";

import { call, InputError } from "./engine.js";

/** @import PDFCatalog from "pdf-lib/es/core/structures/PDFCatalog.js" */

const PRINT_FLAG = 4;
const latin = new TextDecoder("latin1");

/** @param {Uint8Array} bytes */
async function opened(bytes) {
  const context = await PDFParser.forBytesWithOptions(bytes, Infinity, true).parseDocument();
  const catalogue = /** @type {PDFCatalog} */ (context.lookup(context.trailerInfo.Root));
  /** @type {PDFPageLeaf[]} */
  const pages = [];
  catalogue.Pages().traverse((node) => node instanceof PDFPageLeaf && pages.push(node));
  return { context, catalogue, pages };
}

/** @type {(page: PDFPageLeaf, key: string) => any} */
function entry(page, key) {
  const name = PDFName.of(key);
  const isInherited = PDFPageLeaf.InheritableEntries.includes(key);
  return page.context.lookup(isInherited ? page.getInheritableAttribute(name) : page.get(name));
}

/** @type {(value: unknown) => any[]} A lone value is a list of one. */
const itemsOf = (value) =>
  value instanceof PDFArray ? value.asArray().map((_, i) => value.lookup(i)) : value ? [value] : [];
/** @type {(value: unknown) => number | undefined} */
const numberOf = (value) => (value instanceof PDFNumber ? value.asNumber() : undefined);

/** @param {PDFPageLeaf} page */
function measured(page) {
  const box = (/** @type {string} */ key) => [key, itemsOf(entry(page, key)).map(numberOf)];
  const prints = (/** @type {unknown} */ note) =>
    note instanceof PDFDict &&
    note.lookup(PDFName.of("Subtype")) !== PDFName.of("Link") &&
    (numberOf(note.lookup(PDFName.of("F"))) ?? 0) & PRINT_FLAG;
  return {
    ...Object.fromEntries(["MediaBox", "CropBox", "BleedBox", "TrimBox"].map(box)),
    Rotate: numberOf(entry(page, "Rotate")) ?? 0,
    UserUnit: numberOf(entry(page, "UserUnit")) ?? 1,
    Annots: itemsOf(entry(page, "Annots")).some(prints),
  };
}

/** @param {PDFPageLeaf} page All of it, in its own coordinates: the sheet turns and clips it. */
async function asForm(page) {
  const parts = itemsOf(entry(page, "Contents")).flatMap((stream) => [
    /** @type {BlobPart} */ (decodePDFRawStream(stream).decode()),
    "\n",
  ]);
  const packed = new Blob(parts).stream().pipeThrough(new CompressionStream("deflate"));
  return page.context.stream(new Uint8Array(await new Response(packed).arrayBuffer()), {
    Type: "XObject",
    Subtype: "Form",
    Filter: "FlateDecode",
    BBox: entry(page, "MediaBox"),
    Resources: entry(page, "Resources"),
    Group: entry(page, "Group"),
  });
}

/** @type {(bytes: Uint8Array, name: string) => Promise<Awaited<ReturnType<typeof opened>> & {forms: Awaited<ReturnType<typeof asForm>>[]}>} */
async function readPages(bytes, name) {
  const refusal = (/** @type {string} */ cause) =>
    new InputError(name ? `${name}: ${cause}` : cause);
  const REACH = 1024;
  if (!latin.decode(bytes.subarray(0, REACH)).includes("%PDF-")) throw refusal("this is not a PDF");
  try {
    // pdf-lib would take what there is of a file that was cut short.
    if (!latin.decode(bytes.subarray(-REACH)).includes("startxref"))
      throw new Error("it has no end");
    const given = await opened(bytes);
    if (given.context.trailerInfo.Encrypt) throw new Error("it is encrypted");
    return { ...given, forms: await Promise.all(given.pages.map(asForm)) };
  } catch (error) {
    throw refusal(
      /\/Encrypt[\s<]/.test(latin.decode(bytes))
        ? "this PDF is encrypted: export it again with no password or restrictions"
        : `this PDF is damaged (${/** @type {Error} */ (error).message}): export it again`,
    );
  }
}

/** @type {typeof import("./api.js").impose} */
export async function impose(puzzle, answer, { content, name = "" }, options = {}) {
  if (!ArrayBuffer.isView(content)) throw new InputError("a PDF's content must be a Uint8Array");
  const given = await readPages(content, name);
  const { pdf, warnings } = await call(
    "impose",
    {
      puzzle: { content: JSON.stringify(puzzle) },
      answer: { content: JSON.stringify(answer) },
      measures: { content: JSON.stringify(given.pages.map(measured)), name },
    },
    options,
  );
  const sheet = await opened(new TextEncoder().encode(pdf));
  const copier = PDFObjectCopier.for(given.context, sheet.context);
  const forms = given.forms.map((form, i) => [
    `Page${i + 1}`,
    sheet.context.register(copier.copy(form)),
  ]);
  for (const side of sheet.pages)
    side.Resources()?.set(PDFName.of("XObject"), sheet.context.obj(Object.fromEntries(forms)));
  // Without these, hidden layers would show, and colours would lose their profile.
  for (const key of ["OCProperties", "OutputIntents"].map((word) => PDFName.of(word))) {
    const value = given.catalogue.get(key);
    if (value) sheet.catalogue.set(key, copier.copy(value));
  }
  return { pdf: await PDFWriter.forContext(sheet.context, Infinity).serializeToBuffer(), warnings };
}
