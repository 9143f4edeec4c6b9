// The Clusters view: topics found without labels, each of which can be named.
import { post } from "./api.js";
import { readOnly } from "./beginning.js";
import { canChange, labelInput, relabel } from "./collection.js";
import { documentLink } from "./document.js";
import { div, fill, h } from "./dom.js";
import { t } from "./language.js";
import { chip, empty, field, form, load, meter, notes, submit } from "./widgets.js";

const MOST_CLUSTERS = 1000; // As k-means allows.
const LEADING_TERMS = 3;

/** Kept while the user looks at other views. @type {List<Cluster & {named?: string}> | undefined} */
let last;

/** @param {Cluster & {named?: string}} cluster */
function naming(cluster) {
  const place = div("naming");
  const unlabeled = cluster.size - cluster.labeled;
  const label = labelInput({
    required: true,
    placeholder: t("Name this topic"),
    "aria-label": t("Name this topic"),
  });
  /** @param {string | undefined} named */
  function show(named) {
    cluster.named = named;
    if (named) fill(place, div("row", h("small", {}, t("Named")), chip(named)));
    else if (unlabeled === 0) fill(place, h("small", {}, t("All of these have a label.")));
    else
      fill(
        place,
        form(
          "row",
          name,
          label.box,
          h(
            "button",
            {},
            t(cluster.labeled > 0 ? "Label {n} more" : "Label all {n}", { n: unlabeled }),
          ),
        ),
      );
  }
  async function name() {
    const named = label.input.value.trim();
    if (await relabel({ label: named, cluster: [cluster.cluster] }, () => show(undefined)))
      show(named);
  }
  show(cluster.named);
  return place;
}

/** @type {(cluster: Cluster, largest: number) => HTMLElement} */
function clusterCard(cluster, largest) {
  const { size, terms, central, label, labeled, with_label: withLabel } = cluster;
  return h(
    "section",
    { class: "cluster" },
    h("h2", { dir: "auto" }, terms.slice(0, LEADING_TERMS).join(" · ") || String(cluster.cluster)),
    div("size", meter(size / largest), h("small", {}, t("{n} document{s}", { n: size }))),
    div("chips", ...terms.slice(LEADING_TERMS).map((term) => h("bdi", { class: "term" }, term))),
    h("ul", {}, ...central.map((each) => h("li", {}, documentLink(each)))),
    label &&
      div(
        "row",
        chip(label),
        h("small", {}, t("{done} of the {n} labeled", { done: withLabel, n: labeled })),
      ),
    naming(cluster),
  );
}

function results() {
  if (!last)
    return [
      empty(
        "clusters",
        t("What is in there?"),
        t(
          "Group the documents by their words, with no need of labels. Name a group, and its unlabeled documents get that label.",
        ),
      ),
    ];
  const largest = Math.max(...last.results.map(({ size }) => size));
  return [
    div("clusters", ...last.results.map((cluster) => clusterCard(cluster, largest))),
    notes(last.notes),
  ];
}

export function clustersView() {
  if (!canChange()) return [readOnly()];
  const output = div("stack", ...results());
  const count = h("input", {
    type: "number",
    min: 1,
    max: MOST_CLUSTERS,
    placeholder: t("automatic"),
  });
  const find = async () => {
    last = await post("clusters", { k: count.valueAsNumber || undefined, show: "clusters" });
    return results();
  };
  // The server names clusters by their numbers in its last run, so there is one run at a time.
  const start = () => output.ariaBusy || load(output, find, t("Finding topics…"));
  return [
    form("row fields", start, field(t("How many topics"), count), submit(t("Find topics"))),
    output,
  ];
}
