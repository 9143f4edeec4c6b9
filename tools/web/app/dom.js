// Makes elements. A string only ever becomes a text node.

/**
 * @typedef {Node | string | false | null | undefined} Child One that is absent is left out.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Properties
 */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * A function under "onclick" listens for "click", and "--name" sets a CSS variable.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {Properties} properties
 * @param {Child[]} children
 */
function filled(node, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...present(children));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties} properties
 * @param {Child[]} children
 */
export const h = (tag, properties = {}, ...children) =>
  filled(document.createElement(tag), properties, children);

/** @type {(tag: string, properties: Properties, ...children: Child[]) => SVGElement} */
export const svg = (tag, properties, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/** @type {(classes: string, ...children: Child[]) => HTMLDivElement} */
export const div = (classes, ...children) => h("div", { class: classes || undefined }, ...children);

/** @type {(node: Element, ...children: Child[]) => void} */
export const fill = (node, ...children) => node.replaceChildren(...present(children));

const ICONS = {
  classify: "M3 5h18l-7 8v6l-4 2v-8z",
  documents: "M7 3h8l4 4v14H7zM15 3v4h4M10 12h6M10 16h6M4 7v14",
  label: "M3 4h9l9 9-8 8-10-10zM8 8.5v.01",
  evaluate: "M4 4v16h16M8 15l4-5 3 3 5-7",
  clusters: "M4 8a3.5 3.5 0 1 0 0-.01M14 7.5a3 3 0 1 0 0-.01M9 17.5a3.5 3.5 0 1 0 0-.01",
  upload: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  theme: "M3 12a9 9 0 1 0 0-.01M12 3v18M12 8l7-1M12 13l9-1.5M12 18l8-1.5",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
