// Builds elements. Users' text only ever enters as a text node.

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Record<string, string>, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(words: string, act: () => void, attributes?: Record<string, string>) => HTMLButtonElement} */
export function button(words, act, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, words);
  made.onclick = () => made.getAttribute("aria-disabled") === "true" || act();
  return made;
}

/** @type {(control: Element, enabled: boolean) => void} Unlike `disabled`, this keeps the focus. */
export const enable = (control, enabled) => control.setAttribute("aria-disabled", String(!enabled));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
