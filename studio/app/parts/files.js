// Hands what the engine drew or wrote to the browser.

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(title: string) => string} */
export const fileStem = (title) =>
  title
    .replace(/\.\w+$/, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60);

/** @type {(svg: string) => string} */
export const pictureAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
