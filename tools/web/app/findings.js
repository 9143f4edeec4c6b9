// Labels that are probably wrong, and copies.
import { post } from "./api.js";
import { lacksLabels, needsLabels } from "./beginning.js";
import { section } from "./charts/layout.js";
import { canChange, relabel, removeDocument } from "./collection.js";
import { documentLink } from "./document.js";
import { div, h } from "./dom.js";
import { percent, t } from "./language.js";
import { button, chip, chips, empty, hint, load, paged } from "./widgets.js";

/** @type {(finding: Finding, ...rest: import("./dom.js").Child[]) => HTMLElement} */
const findingRow = (finding, ...rest) =>
  h(
    "li",
    {},
    div(
      "grow",
      documentLink(finding),
      h("small", {}, finding.id),
      !finding.excerpt.startsWith(finding.title) && h("p", { class: "excerpt" }, finding.excerpt),
    ),
    div("row", ...rest),
  );

/** @type {(row: HTMLElement, settled: boolean) => void} */
function settle(row, settled) {
  row.classList.toggle("settled", settled);
  row.querySelector(".row button")?.toggleAttribute("disabled", settled);
}

/** @param {Finding} finding */
function errorRow(finding) {
  const { id, labels, suggestion, probability = 0 } = finding;
  const accept = async () => {
    await relabel({ label: suggestion, id: [id] }, () => settle(row, false));
    settle(row, true);
  };
  const row = findingRow(
    finding,
    chips(labels),
    "→",
    chip(suggestion),
    h("small", {}, percent(probability, 0)),
    canChange() && button(t("Relabel"), accept),
  );
  return row;
}

export function errorsView() {
  if (lacksLabels()) return needsLabels();
  const find = async () => {
    /** @type {List<Finding>} */
    const { results } = await post("review", { errors: true });
    const how = t("A model that has not seen a document finds another label ten times as likely.");
    if (results.length === 0)
      return [
        empty(
          "label",
          t("No label looks wrong"),
          t("Each was checked by a model that had not seen it."),
        ),
      ];
    const list = paged(results.map(errorRow), (rows) =>
      h("ul", { class: "list findings" }, ...rows),
    );
    return [section(t("{n} likely error{s}", { n: results.length }), how, list)];
  };
  return load(div(""), find, t("Checking every label…"));
}

/** @param {Finding[]} copies */
function copyGroup(copies) {
  const rows = copies.map((finding) => {
    const remove = async () => settle(row, await removeDocument(finding));
    const row = findingRow(
      finding,
      chips(finding.labels),
      canChange() && button(t("Remove"), remove, { class: "danger" }),
    );
    return row;
  });
  return h(
    "section",
    {},
    div(
      "row spread",
      h("h2", {}, t("{n} copies", { n: copies.length })),
      copies[0].disagrees && h("small", { class: "flag" }, t("Their labels disagree")),
    ),
    h("ul", { class: "list findings" }, ...rows),
  );
}

export function duplicatesView() {
  const find = async () => {
    /** @type {List<Finding>} */
    const { results } = await post("review", { duplicates: true });
    if (results.length === 0)
      return [
        empty(
          "documents",
          t("No duplicates"),
          t("No document is a copy or a near copy of another."),
        ),
      ];
    const groups = [...Map.groupBy(results, ({ group }) => group).values()];
    return [
      hint(t("{n} group{s} of copies and near copies.", { n: groups.length })),
      paged(groups.map(copyGroup), (some) => div("stack", ...some), 10),
    ];
  };
  return load(div("stack"), find, t("Comparing every document…"));
}
