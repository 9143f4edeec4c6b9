// The sections and tables that results are shown in.
import { h } from "../dom.js";

/** @type {(title: string, hint: string, ...content: Node[]) => HTMLElement} */
export const section = (title, hint, ...content) =>
  h("section", {}, h("h2", {}, title), h("p", { class: "hint" }, hint), ...content);

/**
 * @param {string[]} headings One that starts with "#" is over numbers.
 * @param {(Node | string)[][]} rows
 */
export function table(headings, rows) {
  const kinds = headings.map((heading) => ({
    class: heading.startsWith("#") ? "number" : "words",
  }));
  const head = headings.map((heading, i) => h("th", kinds[i], heading.replace(/^#/, "")));
  const body = rows.map((row) =>
    h("tr", {}, ...row.map((cell, i) => h("td", kinds[i], cell))),
  );
  return h(
    "div",
    { class: "scrolls" },
    h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...body)),
  );
}
