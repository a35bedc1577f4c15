// Turns a picture into a grid.
import { list } from "../puzzles.js";

const MOST_PIXEL_ART = { side: 40, colours: 16 };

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

/** @type {(pixels: number[][]) => number[]} */
const average = (pixels) =>
  list(3, (channel) =>
    Math.round(pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length),
  );

/** @type {(pixel: number[]) => string} A cell that holds this is drawn in that colour. */
const colourName = (pixel) =>
  `#${pixel.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

/**
 * Pixel art keeps its pixels. Anything else becomes two colours, a light and a dark.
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
  const isArt = scale === 1 && new Set(pixels.flat().map(String)).size <= MOST_PIXEL_ART.colours;
  const lights = pixels.flat().map(lightness);
  const middle = (Math.max(...lights) + Math.min(...lights)) / 2;
  const isDark = (/** @type {number[]} */ pixel) => lightness(pixel) < middle;
  const [light, dark] = [false, true].map((wanted) =>
    average(pixels.flat().filter((pixel) => isDark(pixel) === wanted)),
  );
  return {
    cells: pixels.map((row) =>
      row.map((pixel) => colourName(isArt ? pixel : isDark(pixel) ? dark : light)),
    ),
    description: `${rows} x ${columns}, a picture in ${isArt ? "its own pixels" : "its light and its dark colour"}`,
  };
}
