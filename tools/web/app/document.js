// One stored document, in a panel over the view: its text, terms and neighbours.
import { documentPath, get, post } from "./api.js";
import { canChange, collection, labelInput, relabel, removeDocument } from "./collection.js";
import { showModal, toast } from "./dialogs.js";
import { div, h, icon } from "./dom.js";
import { reading } from "./evidence.js";
import { number, t } from "./language.js";
import { button, card, chip, chips, form, hint, load, meter, paged } from "./widgets.js";

const NEIGHBOURS = 5;
const TERMS_AT_A_TIME = 12;

/** @param {Named} document */
export const documentLink = ({ id, title }) =>
  button(h("bdi", {}, title || id), () => openDocument(id), { class: "link" });

/**
 * @param {string} text
 * @param {string} [id] If it is a stored document.
 */
export function neighbours(text, id) {
  const row = (/** @type {Match} */ match) =>
    h(
      "li",
      {},
      div("grow", documentLink(match), h("small", {}, match.terms.join(" · "))),
      chip(match.label),
      h("span", { class: "number", title: t("Cosine similarity") }, number(match.score, 2)),
    );
  const find = async () => {
    // Until an update ends, the search index may not have this id.
    const query = id && !collection.health.updating ? { id } : { text };
    /** @type {List<Match>} */
    const found = await post("similar", { ...query, k: NEIGHBOURS + 1 });
    const results = found.results.filter((match) => match.id !== id).slice(0, NEIGHBOURS);
    if (results.length === 0) return [hint(t("No document shares a term with this one."))];
    return [h("ul", { class: "list neighbours" }, ...results.map(row))];
  };
  return card(t("Similar documents"), load(div(""), find));
}

/** @param {WeightedTerm[]} terms */
function termWeights(terms) {
  const sorted = terms.toSorted((a, b) => b.weight - a.weight);
  const row = (/** @type {WeightedTerm} */ { term, weight }) =>
    h(
      "li",
      {},
      h("bdi", {}, term),
      meter(weight / sorted[0].weight),
      h("span", { class: "number" }, number(weight, 3)),
    );
  return card(
    t("Terms and their weights"),
    paged(sorted, (some) => h("ul", { class: "weights" }, ...some.map(row)), TERMS_AT_A_TIME),
  );
}

/** @type {(stored: StoredDocument, panel: HTMLDialogElement) => HTMLElement} */
function actions(stored, panel) {
  const { id } = stored;
  const reopen = () => panel.open && openDocument(id);
  const change = async (/** @type {object} */ request) => {
    await relabel({ ...request, id: [id] }, reopen);
    reopen();
  };
  const remove = async () => {
    if (!(await removeDocument(stored))) return;
    panel.close();
    toast(t("Removed."));
  };
  const label = labelInput({ required: true, placeholder: t("Label"), "aria-label": t("Label") });
  return form(
    "row",
    () => change({ label: label.input.value.trim() }),
    label.box,
    h("button", {}, t("Set label")),
    button(t("Reset"), () => change({ clear: true }), {
      title: t("Go back to the label of its folder"),
    }),
    div("grow"),
    button(t("Remove"), remove, { class: "danger" }),
  );
}

function newPanel() {
  const panel = h("dialog", { class: "panel", "aria-label": t("Document") });
  const close = button(icon("close"), () => panel.close(), {
    class: "quiet close",
    "aria-label": t("Close"),
  });
  panel.append(close, h("div", { class: "stack content", tabindex: -1 }));
  // A click on the backdrop has the dialog itself as its target.
  panel.addEventListener("click", (event) => event.target === panel && panel.close());
  showModal(panel);
  return panel;
}

/** @param {string} id */
function openDocument(id) {
  /** @type {HTMLDialogElement} */
  const panel = document.querySelector("dialog.panel[open]") ?? newPanel();
  const content = /** @type {HTMLElement} */ (panel.querySelector(".content"));
  content.focus();
  load(content, async () => {
    /** @type {StoredDocument} */
    const stored = await get(documentPath(id));
    return [
      h(
        "header",
        { class: "stack tight" },
        h("h1", { dir: "auto" }, stored.title || id),
        h("small", {}, [id, stored.url].filter(Boolean).join(" · ")),
        chips(stored.labels),
      ),
      canChange() && actions(stored, panel),
      card(t("The text that was kept"), reading(stored.text)),
      termWeights(stored.terms),
      neighbours(stored.text, id),
    ];
  });
}
