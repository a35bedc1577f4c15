// The SVG reader against Chromium's own geometry and computed styles.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

import { fewest, scratch, seeded } from "./program.js";

// Each panel is wider than the one before, so the strip folds whichever creases are drawn.
const PLACES = [10, 30, 70, 150, 310];
const sheet = (body, root = 'width="640" height="100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${root}>` +
  `<path id="border" d="M0 0H640V100H0z" style="fill:none;stroke:#000"/>${body}</svg>`;
let browser, page;

before(async () => {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  page = await browser.newPage({ locale: "en-US" });
  await page.goto('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>');
});
after(() => browser.close());

/** Runs in the browser. Aims each `line.aim` at its place, then lists the lines that are seen. */
function drawn([text, places]) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  document.documentElement.replaceWith(svg);
  svg.querySelectorAll("line.aim").forEach((line, k) => {
    const back = line.getScreenCTM().inverse().multiply(svg.getScreenCTM());
    for (const end of [1, 2]) {
      const { x, y } = new DOMPoint(places[k], 100 * (end - 1)).matrixTransform(back);
      line.setAttribute(`x${end}`, x);
      line.setAttribute(`y${end}`, y);
    }
  });
  const border = svg.querySelector("#border").getBoundingClientRect();
  const lines = [];
  for (const shape of svg.querySelectorAll("line, polyline, path:not(#border), use")) {
    const style = getComputedStyle(shape);
    const paint = style.stroke === "currentcolor" ? style.color : style.stroke;
    const [red, , blue, alpha = 1] = paint.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0];
    const box = shape.getBoundingClientRect();
    if (
      !shape.closest("defs, symbol") &&
      shape.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      box.height * alpha * style.strokeOpacity * parseFloat(style.strokeWidth) > 0
    )
      lines.push([box.x + box.width / 2 - border.x, red > blue ? "M" : "V"]);
  }
  const source = new XMLSerializer().serializeToString(svg);
  return { source, width: border.width, lines: lines.sort((a, b) => a[0] - b[0]) };
}

async function compare(text, pixelsInUnit = 1) {
  const { source, width, lines } = await page.evaluate(drawn, [text, PLACES]);
  const result = fewest(["folds", "-", "--count", "--output", scratch("read.fold")], source);
  if (lines.length === 0) return assert.match(result.stderr, /no crease is left/, source);
  assert.deepEqual([result.status, result.stderr], [0, ""], `${result.stderr}${source}`);
  const read = JSON.parse(readFileSync(scratch("read.fold"), "utf8"));
  const xs = read.vertices_coords.map(([x]) => x * pixelsInUnit);
  const creases = read.edges_vertices
    .map(([vertex], e) => [xs[vertex], read.edges_assignment[e]])
    .filter(([, kind]) => kind !== "B");
  const rounded = (list) => list.map(([x, kind]) => Math.round(x) + kind);
  assert.deepEqual(
    rounded([...creases, [Math.max(...xs), "B"]]),
    rounded([...lines, [width, "B"]]),
    source,
  );
}

const red = (x, more = "") => `<line x1="${x}" x2="${x}" y2="100" stroke="red" ${more}/>`;
const LINE = '<defs><g class="home"><line id="l" y2="100"/></g></defs>';

test("fixed drawings", async () => {
  for (const body of [
    `${LINE}<use href="#l" x="10%" transform="scale(2 1)" stroke="blue"/>`,
    `<style>line{stroke:red}.home{stroke:blue}</style>${LINE}` +
      '<use href="#l" x="30" stroke="red"/>',
    `<switch><g requiredExtensions="x">${red(10)}</g>${red(30)}${red(70)}</switch>`,
    red("1in") + red(10, 'requiredExtensions=""'),
    '<path d="M10 0C10 20 10 30 10 50S10 70 10 100" stroke="red"/>',
    '<path d="M30 0q0 25 0 50t0 50" stroke="blue"/>',
    '<path d="M70 0a0 5 0 010 100" stroke="red"/>',
  ])
    await compare(sheet(body));
});

test("the root's physical size", async () => {
  for (const [size, pixelsInUnit] of [
    ['width="320mm" height="50mm" viewBox="0 0 640 100"', 96 / 25.4],
    ['width="16cm" height="20cm" viewBox="-80 0 800 100"', 96 / 2.54],
    ['width="8in" height="1in" viewBox="0 0 640 100" preserveAspectRatio="none"', 96],
    ['width="500pt" height="100pt"', 96 / 72],
  ])
    await compare(sheet(red(160), size), pixelsInUnit);
});

function randomDrawing(below) {
  const pick = (...options) => options[below(options.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const n = () => 1 + below(40);
  const colour = () =>
    pick(
      ...["red", "Blue", "crimson", "royalblue", "#ED1C24", "#2e3192", "#00ff", "rgb(90%,0%,9%)"],
      ...["rgb(0 0 200 / 100%)", "rgba(200, 0, 0, 1)"],
    );
  const property = () =>
    pick(
      ...Array.from({ length: 6 }, () => ["stroke", colour()]),
      ["stroke", pick("inherit", "currentColor", "none", "#ff000000", "transparent")],
      ["color", colour()],
      pick(["visibility", pick("hidden", "visible", "collapse")], ["stroke-width", pick(0, 2)]),
      pick(["opacity", pick("0%", 1, 1)], ["stroke-opacity", pick(0, 1)], ["display", "none"]),
    );
  const declarations = () =>
    some(2, () => {
      const [name, value] = property();
      return `${pick("", "/* ;} */")}${pick(name, name.toUpperCase())} : ${value}`;
    }).join(";");
  const selector = () => pick("line", "g", ".a", ".b", "g.a", ".aim.a", "*.b", `#n${below(9)}`);
  const rule = () => `${selector()}${pick("", `, ${selector()}`)}{${declarations()}}`;
  const placement = () =>
    pick(
      `transform="translate(${n()} ${n()}) rotate(${n()} 5 6)"`,
      `transform="matrix(1 .${n()} 0 -2 ${n()} 3),skewX(${n()})"`,
      `transform="scale(1.5, .${4 + below(5)}) skewY(${n()})"`,
      `style="${declarations()}"`,
    );
  let count = 0;
  const marks = (more = "") => {
    const [name, value] = property();
    return `id="n${count++}" class="${more}${pick("", "a", "b", "a b")}" ${name}="${value}"`;
  };
  const wrapped = (inner) => `<g ${marks()} ${placement()}>${inner}</g>`;
  const crease = () => some(3, () => 0).reduce(wrapped, `<line ${marks("aim ")} ${placement()}/>`);
  return sheet(
    `<style>${some(6, rule).join("\n")}</style>${PLACES.map(crease).join("")}`,
    'width="640" height="100" stroke="blue" color="red"',
  );
}

test("random drawings", async () => {
  const below = seeded(11);
  for (let round = 0; round < 150; round++) await compare(randomDrawing(below));
});
