// The Documents view: add, search and filter.
import { get } from "./api.js";
import { canChange, collection, events, relabel } from "./collection.js";
import { ask } from "./dialogs.js";
import { documentLink } from "./document.js";
import { div, fill, h } from "./dom.js";
import { dropZone, indexingStatus } from "./indexing.js";
import { number, t } from "./language.js";
import { button, chip, chips, empty, load } from "./widgets.js";

const PAGE_SIZE = 25;
const TYPING_PAUSE_MS = 200;

/** Kept while the user looks at other views. A label of null means those with none. */
const filter = {
  search: "",
  label: /** @type {string | null | undefined} */ (undefined),
  offset: 0,
};

/** @returns {Promise<DocumentPage>} */
async function fetchPage() {
  const { search, label, offset } = filter;
  /** @type {DocumentPage} */
  const page = await get("documents", {
    ...(search && { search }),
    ...(label && { label }),
    ...(label === null && { unlabeled: "true" }),
    offset: String(offset),
    limit: String(PAGE_SIZE),
  });
  if (page.documents.length > 0 || offset === 0) return page;
  filter.offset = 0; // The last page has lost its documents.
  return fetchPage();
}

/** @param {string} label */
async function rename(label) {
  const to = await ask({
    title: t("Rename “{label}”", { label }),
    text: t("The name of another label merges the two."),
    input: { value: label, "aria-label": t("Label") },
    action: t("Rename"),
  });
  if (to && to !== label) await relabel({ rename: true, label, to });
}

/** @param {AbortSignal} signal */
export function documentsView(signal) {
  const facets = h("div", { class: "facets", role: "group", "aria-label": t("Labels") });
  const list = div("");
  const range = h("span", { class: "hint grow", role: "status" });
  const turn = (/** @type {number} */ pages) => show({ offset: filter.offset + pages * PAGE_SIZE });
  const previous = button(t("Previous"), () => turn(-1));
  const next = button(t("Next"), () => turn(1));
  const renamer = button(t("Rename label"), () => filter.label && rename(filter.label));
  const search = h("input", {
    type: "search",
    class: "grow",
    value: filter.search,
    placeholder: t("Search documents"),
    "aria-label": t("Search documents"),
  });

  async function rows() {
    const { documents, total } = await fetchPage();
    const last = filter.offset + documents.length;
    range.textContent =
      total > 0 ? t("{first}–{last} of {n}", { first: filter.offset + 1, last, n: total }) : "";
    previous.disabled = filter.offset === 0;
    next.disabled = last >= total;
    if (total === 0)
      return [
        empty("documents", t("No document matches"), t("Try other words, or another label.")),
      ];
    const row = (/** @type {DocumentPage["documents"][0]} */ each) =>
      h("li", {}, div("grow", documentLink(each), h("small", {}, each.id)), chips(each.labels));
    return [h("ul", { class: "list" }, ...documents.map(row))];
  }

  /** @param {Partial<typeof filter>} change */
  function show(change) {
    Object.assign(filter, change);
    renamer.hidden = !filter.label || !canChange();
    load(list, rows, list.hasChildNodes() ? null : t("Loading…"));
  }

  /** @type {(label: typeof filter.label, name: Node | string, count: number) => HTMLElement} */
  const facet = (label, name, count) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "label",
        checked: label === filter.label,
        onchange: () => show({ label, offset: 0 }),
      }),
      name,
      h("small", {}, number(count)),
    );

  function showAll() {
    const { labels, total, unlabeled } = collection;
    if (filter.label ? !labels.has(filter.label) : unlabeled === 0) filter.label = undefined;
    fill(
      facets,
      facet(undefined, t("All"), total),
      unlabeled > 0 && facet(null, chip(null), unlabeled),
      ...[...labels].map(([label, count]) => facet(label, chip(label), count)),
    );
    show({});
  }

  let typing = 0;
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => show({ search: search.value.trim(), offset: 0 }), TYPING_PAUSE_MS);
  });
  events.addEventListener("change", showAll, { signal });
  showAll();
  return [
    canChange() && dropZone(signal),
    indexingStatus,
    div(
      "browser",
      facets,
      h(
        "section",
        { class: "stack" },
        div("row", search, renamer),
        list,
        div("row", range, previous, next),
      ),
    ),
  ];
}
