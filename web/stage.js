// A canvas that can be zoomed and scrolled, under a real button for each handle of its picture.
import { button, element, enable } from "./dom.js";

/** @typedef {Record<"page" | "ink" | "soft" | "line" | "control" | "accent", string>} Inks */
/** @typedef {{size: number[], scroll: number[], zoom: number, inks: Inks}} Port */
/** @typedef {import("./game.js").Picture} Picture */
/** @typedef {import("./game.js").Look} Look */

/** @type {Inks} */
const PRINT_INKS = {
  page: "#fff",
  ink: "#1b1b1f",
  soft: "#55555c",
  line: "#c9c9cf",
  control: "#f0f0f3",
  accent: "#c2410c",
};
/** Handles this far apart suit a finger. */
const EASY_PITCH = 40;
/** A press that moves less is a tap. */
const LEAST_DRAG = 8;

/** @type {(canvas: HTMLCanvasElement, size: number[], density: number) => CanvasRenderingContext2D} */
function clearedPen(canvas, size, density) {
  const [width, height] = size.map((length) => Math.round(length * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, size[0] + 1, size[1] + 1);
  return pen;
}

/** @type {(picture: Picture, size: number[], look: Look) => HTMLCanvasElement} Cropped to what is drawn. */
export function stillPicture(picture, size, look) {
  const canvas = element("canvas", { "aria-hidden": "true" });
  const paint = (/** @type {number[]} */ size) =>
    picture(clearedPen(canvas, size, 2), { size, scroll: [0, 0], zoom: 1, inks: PRINT_INKS }, look);
  paint(paint(size).size.map(Math.ceil));
  return canvas;
}

/** @type {(hands: {touch: () => void, pick: (id: string | null) => void, drop: (id: string, onto: string | null) => void}) => {node: HTMLElement, zoomer: HTMLElement, show: (picture: Picture, look: Look) => void, focus: () => void, destroy: () => void}} `touch` comes before any key or press is read. */
export function makeStage(hands) {
  const canvas = element("canvas", { role: "img", "aria-label": "The puzzle" });
  const handles = element("div", { class: "player-handles" });
  const port = element("div", { class: "player-port" }, canvas, handles);
  const extent = element("div", {}, port);
  const node = element(
    "div",
    { class: "player-stage", role: "group", "aria-label": "Stage", tabindex: "-1" },
    extent,
  );
  const closer = button("+", () => zoomBy(Math.max(1.5, Math.min(3, 28 / (layout?.pitch ?? 28)))), {
    "aria-label": "Zoom in",
  });
  const farther = button("−", () => zoomBy(0.5), { "aria-label": "Zoom out" });
  const zoomer = element("div", { class: "player-zoom" }, farther, closer);
  /** @type {{picture: Picture, look: Look} | undefined} */
  let shown;
  /** @type {import("./game.js").Layout | undefined} */
  let layout;
  /** @type {string | null} */
  let hovered = null;
  /** @type {Look["dragged"]} */
  let dragged;
  let [zoom, size, inks, tabStop] = [1, [0, 0], PRINT_INKS, ""];

  function paint() {
    if (!shown || size[0] === 0) return;
    const { picture, look } = shown;
    const scroll = zoom > 1 ? [node.scrollLeft, node.scrollTop] : [0, 0];
    layout = picture(
      clearedPen(canvas, size, Math.min(2, devicePixelRatio)),
      { size, scroll, zoom, inks },
      { ...look, dragged, hovered: look.live ? hovered : null },
    );
    [extent.style.width, extent.style.height] = layout.size.map(
      (length, a) => `${zoom > 1 ? Math.max(length, size[a]) : size[a]}px`,
    );
    if (look.part || dragged) return;
    zoomer.hidden = zoom === 1 && layout.pitch >= EASY_PITCH;
    enable(closer, layout.pitch < 1.5 * EASY_PITCH && zoom < 64);
    enable(farther, zoom > 1);
    placeHandles(look.live ? layout.handles(tabStop) : [], look.picked);
  }

  /** @type {(wanted: import("./game.js").Handle[], picked?: string | null) => void} */
  function placeHandles(wanted, picked) {
    const hadFocus = handles.contains(document.activeElement);
    if (!wanted.some(({ id }) => id === tabStop)) tabStop = wanted[0]?.id;
    while (handles.children.length > wanted.length) handles.lastChild?.remove();
    wanted.forEach(({ id, name, box }, k) => {
      const handle = /** @type {HTMLElement} */ (
        handles.children[k] ?? handles.appendChild(element("button", { type: "button" }))
      );
      handle.dataset.id = id;
      handle.tabIndex = id === tabStop ? 0 : -1;
      handle.setAttribute("aria-label", name);
      handle.setAttribute("aria-pressed", String(id === picked));
      handle.style.cssText = `left:${box[0]}px;top:${box[1]}px;width:${box[2]}px;height:${box[3]}px`;
    });
    if (hadFocus) focus();
  }

  function focus() {
    const stop = /** @type {HTMLElement | null} */ (handles.querySelector("[tabindex='0']"));
    (stop ?? node).focus({ preventScroll: true });
  }

  /** @type {(factor: number) => void} */
  function zoomBy(factor) {
    const [was, middle] = [zoom, [node.scrollLeft + size[0] / 2, node.scrollTop + size[1] / 2]];
    zoom = Math.max(1, zoom * factor);
    node.tabIndex = zoom > 1 ? 0 : -1;
    node.style.overflow = zoom > 1 ? "auto" : "";
    paint();
    node.scrollTo((middle[0] * zoom) / was - size[0] / 2, (middle[1] * zoom) / was - size[1] / 2);
    measure();
  }

  function measure() {
    size = [node.clientWidth, node.clientHeight];
    [port.style.width, port.style.height] = size.map((length) => `${length}px`);
    const style = getComputedStyle(node);
    inks = /** @type {Inks} */ (
      Object.fromEntries(
        Object.entries(PRINT_INKS).map(([name, plain]) => [
          name,
          style.getPropertyValue(`--${name}`).trim() || plain,
        ]),
      )
    );
    paint();
  }

  /** @type {(event: MouseEvent) => number[]} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = port.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  const under = (/** @type {number[]} */ [x, y]) => layout?.pick(x, y) ?? null;

  /** @type {(id: string | null) => void} */
  function hover(id) {
    if (id === hovered) return;
    hovered = id;
    canvas.style.cursor = id ? "pointer" : "";
    paint();
  }

  // Browsers move a tap onto a button nearby, so the place is taken from where the finger fell.
  /** @type {string | null} */
  let pressed = null;
  /** @type {number[] | undefined} Where a press that may become a drag began. */
  let grip;
  let hasDropped = false;
  port.onpointerdown = (event) => {
    hands.touch();
    [pressed, hasDropped] = [under(pointOf(event)), false];
    // When zoomed in, a finger must scroll.
    const mayDrag =
      event.isPrimary && event.button === 0 && (zoom === 1 || event.pointerType === "mouse");
    grip = mayDrag && pressed && shown?.look.live && layout?.drag ? pointOf(event) : undefined;
  };
  port.addEventListener(
    "touchmove",
    (event) => grip && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  port.onpointerup = port.onpointercancel = ({ type }) => {
    const [held, onto] = [dragged?.id, type === "pointerup" ? hovered : null];
    grip = dragged = undefined;
    if (!held) return;
    [hasDropped, hovered, tabStop] = [true, null, onto ?? held];
    hands.drop(held, onto);
  };
  port.onclick = (event) => {
    if (hasDropped && event.detail > 0) return;
    const id =
      event.detail === 0 ? (/** @type {HTMLElement} */ (event.target).dataset.id ?? null) : pressed;
    tabStop = id ?? tabStop;
    hovered = null;
    if (shown?.look.live) hands.pick(id);
  };
  port.onpointermove = (event) => {
    const point = pointOf(event);
    const by = grip?.map((start, a) => point[a] - start);
    const isDrag = by && event.buttons > 0 && (dragged || Math.hypot(...by) > LEAST_DRAG);
    const [id, onto] = (isDrag && grip && layout?.drag?.(grip, point)) || [];
    if (!id || !by)
      return hover(event.pointerType === "mouse" && shown?.look.live ? under(point) : null);
    port.setPointerCapture(event.pointerId);
    [dragged, hovered] = [{ id, by }, onto];
    paint();
  };
  port.onpointerleave = () => hover(null);
  handles.addEventListener(
    "focusin",
    ({ target }) => (tabStop = /** @type {HTMLElement} */ (target).dataset.id ?? ""),
  );
  handles.onkeydown = (event) => {
    hands.touch();
    const [axis, step] =
      { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] }[event.key] ??
      [];
    if (axis === undefined || !step || !layout) return;
    event.preventDefault();
    const wanted = layout.beside(tabStop, axis, step);
    const next = layout.handles(wanted).find(({ id }) => id === wanted);
    if (!next) return;
    tabStop = next.id;
    node[axis === 0 ? "scrollLeft" : "scrollTop"] += next.box[axis] - size[axis] / 2;
    paint();
  };
  node.onscroll = paint;
  const resizes = new ResizeObserver(measure);
  resizes.observe(node);
  const theme = matchMedia("(prefers-color-scheme: dark)");
  theme.addEventListener("change", measure);

  return {
    node,
    zoomer,
    focus,
    show(picture, look) {
      shown = { picture, look };
      if (size[0] === 0) measure();
      else paint();
    },
    destroy() {
      resizes.disconnect();
      theme.removeEventListener("change", measure);
    },
  };
}
