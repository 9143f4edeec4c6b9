// Shows a text, with the terms that decided its label marked in it.
import { div, fill, h } from "./dom.js";
import { number, t } from "./language.js";
import { button } from "./widgets.js";

const FIRST_CHARACTERS = 20_000; // A document may have millions, which would stall the page.
const LETTER = "[\\p{L}\\p{M}\\p{N}]";

/** @param {string} words */
const folded = (words) => words.normalize().toLowerCase().replace(/\s+/g, " ");

/** @type {(text: string, weight: number, heaviest: number) => HTMLElement} */
const mark = (text, weight, heaviest) =>
  h(
    "mark",
    {
      class: weight < 0 ? "against" : "for",
      title: number(weight, 3),
      "--share": Math.abs(weight) / heaviest,
    },
    text,
  );

/** @param {WeightedTerm[]} terms */
const heaviestOf = (terms) => Math.max(...terms.map(({ weight }) => Math.abs(weight)));

/** @type {(text: string, terms: WeightedTerm[]) => (Node | string)[]} */
function marked(text, terms) {
  if (terms.length === 0) return [text];
  const weights = new Map(terms.map(({ term, weight }) => [folded(term), weight]));
  const choices = [...weights.keys()]
    .sort((a, b) => b.length - a.length) // A pair wins over its first word.
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+"));
  const pattern = new RegExp(`(?<!${LETTER})(${choices.join("|")})(?!${LETTER})`, "iu");
  const heaviest = heaviestOf(terms);
  // With one group in the pattern, every second piece is a match.
  return text
    .normalize()
    .split(pattern)
    .map((piece, i) => (i % 2 ? mark(piece, weights.get(folded(piece)) ?? 0, heaviest) : piece));
}

/** @type {(text: string, terms?: WeightedTerm[]) => HTMLElement} */
export function reading(text, terms = []) {
  const node = h("div", { class: "reading", tabindex: 0 });
  const show = (/** @type {number} */ length) => {
    const lines = text
      .slice(0, length)
      .split("\n")
      .filter((line) => line.trim());
    fill(node);
    for (const line of lines) node.append(h("p", { dir: "auto" }, ...marked(line, terms)));
    if (length < text.length) node.append(button(t("Show more"), () => show(4 * length)));
  };
  show(FIRST_CHARACTERS);
  return node;
}

/** @param {NonNullable<Prediction["explanation"]>} explanation */
export function evidenceKey(explanation) {
  const heaviest = heaviestOf([...explanation.for, ...explanation.against]);
  const side = (/** @type {string} */ name, /** @type {WeightedTerm[]} */ terms) =>
    terms.length > 0
      ? [
          h("small", {}, name),
          div("chips", ...terms.map(({ term, weight }) => mark(term, weight, heaviest))),
        ]
      : [];
  return div(
    "evidence-key",
    ...side(t("For"), explanation.for),
    ...side(t("Against"), explanation.against),
  );
}
