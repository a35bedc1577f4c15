// Turns a picture into a grid.
import { list } from "../puzzles.js";

const MOST_PIXEL_ART = { side: 40, colours: 6 };

/** @type {(file: File) => boolean} An SVG file is a crease pattern. */
export const isPicture = (file) => file.type.startsWith("image/") && !file.type.includes("svg");

/** @type {(image: ImageBitmap, columns: number, rows: number) => number[][][]} On white. */
function pixelsOf(image, columns, rows) {
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot read pictures.");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, columns, rows);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, columns, rows);
  const { data } = context.getImageData(0, 0, columns, rows);
  return list(rows, (r) =>
    list(columns, (c) => list(3, (channel) => data[4 * (r * columns + c) + channel])),
  );
}

const lightness = (/** @type {number[]} */ [red, green, blue]) =>
  0.3 * red + 0.59 * green + 0.11 * blue;

/**
 * Pixel art keeps its pixels, with a symbol for each colour. Anything else becomes light and dark.
 * @type {(file: File, side: number | undefined) => Promise<{cells: string[][], description: string}>}
 */
export async function gridFromPicture(file, side) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("This picture could not be read. Try a PNG or a JPEG.");
  });
  const longer = Math.max(image.width, image.height);
  const scale = (side ?? (longer <= MOST_PIXEL_ART.side ? longer : 12)) / longer;
  const [columns, rows] = [image.width, image.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const pixels = pixelsOf(image, columns, rows);
  image.close();
  const sorted = pixels.flat().sort((a, b) => lightness(b) - lightness(a));
  const colours = [...new Set(sorted.map(String))];
  const middle = (lightness(sorted[0]) + lightness(sorted[sorted.length - 1])) / 2;
  const isArt = scale === 1 && colours.length <= MOST_PIXEL_ART.colours;
  // The player draws 0 white and 1 dark.
  if (colours.length > 2) colours.splice(1, 0, ...colours.splice(-1));
  return {
    cells: pixels.map((row) =>
      row.map((pixel) =>
        String(isArt ? colours.indexOf(String(pixel)) : Number(lightness(pixel) < middle)),
      ),
    ),
    description: `${rows} x ${columns}, a picture in ${isArt ? "its own pixels" : "light and dark"}`,
  };
}
