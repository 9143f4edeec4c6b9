// What a view shows while the database lacks what it needs.
import { canChange, collection } from "./collection.js";
import { div, h } from "./dom.js";
import { dropZone, indexingStatus } from "./indexing.js";
import { t } from "./language.js";
import { empty, hint } from "./widgets.js";

/** @param {AbortSignal} signal */
export function welcome(signal) {
  const steps = [
    [
      t("Add documents"),
      t("A folder for each topic is the quickest start, but a heap with no labels will do."),
    ],
    [
      t("Label a few"),
      t("Name the clusters that sàng finds, or label documents with one key each."),
    ],
    [
      t("Classify the rest"),
      t("Paste a text or drop files, and see the label and the words behind it."),
    ],
  ];
  return div(
    "welcome stack",
    h("img", { src: "/app/icon.svg", alt: "", width: 64, height: 64 }),
    h("h1", {}, t("Sort your documents by topic")),
    hint(t("This database is empty. Give sàng some examples, and it learns to sort the rest.")),
    canChange() ? dropZone(signal) : h("p", { class: "note" }, t("This server is read-only.")),
    indexingStatus,
    h(
      "ol",
      { class: "steps" },
      ...steps.map(([name, text]) => h("li", {}, h("h2", {}, name), hint(text))),
    ),
    h("p", { class: "hint" }, t("Or, in a terminal:"), " ", h("code", {}, "sang index pages/")),
  );
}

export const lacksLabels = () => collection.health.database && collection.labels.size < 2;

export const needsLabels = () =>
  empty(
    "label",
    t("Two labels are needed first"),
    t("Name the clusters that sàng finds, or label documents with one key each."),
    h("a", { class: "button primary", href: "#/clusters" }, t("Find topics")),
    h("a", { class: "button", href: "#/label" }, t("Label documents")),
  );

export const readOnly = () =>
  empty("label", t("This server is read-only."), t("Start it without --read-only to do this."));
