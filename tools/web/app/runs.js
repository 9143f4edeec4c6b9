// Draws evaluations: all the runs side by side, and one in full.
import { curves } from "./charts/curves.js";
import { heatMap } from "./charts/heat-map.js";
import { section, table } from "./charts/layout.js";
import { figures, labelScores, testMode, verdictTable } from "./charts/scores.js";
import { documentLink } from "./document.js";
import { div, fill, h } from "./dom.js";
import { number, percent, t } from "./language.js";
import { button, chip, meter, notes, paged } from "./widgets.js";

/** @typedef {{number: number, options: Job["options"], evaluation: Evaluation}} Run */

const MOST_COMPARED = 6; // Columns that fit beside the labels.
const DOCUMENTS_AT_A_TIME = 10;

/** @param {Run} run */
const nameOf = (run) => `${run.number}. ${run.evaluation.learner}`;

/** @param {Run} run */
const conditions = ({ options, evaluation }) =>
  [
    testMode(evaluation),
    t("{n} document{s}", { n: evaluation.documents }),
    ...Object.entries(options.set ?? {}).map(([name, value]) => `${name}=${value}`),
    ...(options.no_tune ? [t("not tuned")] : []),
  ].join(" · ");

/** @param {Verdict[]} verdicts */
const verdictList = (verdicts) =>
  paged(verdicts, (some) => verdictTable(some, documentLink), DOCUMENTS_AT_A_TIME);

/** @param {Evaluation} evaluation */
function confusion(evaluation) {
  const chosen = h("div", { class: "stack cell-documents", tabindex: -1 });
  const map = heatMap(evaluation, (truth, predicted) => {
    const inCell = evaluation.predictions?.filter(
      (each) => each.label === truth && each.predicted === predicted,
    );
    fill(
      chosen,
      h("h3", {}, t("{truth}, predicted as {predicted}", { truth, predicted })),
      verdictList(inCell ?? []),
    );
    chosen.focus();
  });
  return section(
    t("Confusion"),
    t("Rows are true labels, and columns predicted ones. Choose a cell to list its documents."),
    map,
    chosen,
  );
}

/** @param {Run} run */
function details(run) {
  const { evaluation } = run;
  return [
    h("header", {}, h("h2", {}, nameOf(run)), h("p", { class: "hint" }, conditions(run))),
    figures(evaluation),
    notes(evaluation.notes),
    confusion(evaluation),
    curves(evaluation),
    labelScores(evaluation),
  ];
}

/** Each label's F1 in the latest runs, with the best in bold. @param {Run[]} runs */
function byLabel(runs) {
  const scores = runs.map(
    ({ evaluation }) => new Map(evaluation.labels.map(({ label, f1 }) => [label, f1])),
  );
  const labels = new Set(scores.flatMap((each) => [...each.keys()]));
  const rows = [...labels].map((label) => {
    const row = scores.map((each) => each.get(label));
    const best = Math.max(...row.map((f1) => f1 ?? 0));
    return [
      chip(label),
      ...row.map((f1) =>
        f1 === undefined ? "–" : h(f1 === best ? "strong" : "span", {}, percent(f1)),
      ),
    ];
  });
  return h(
    "details",
    {},
    h("summary", {}, t("Compare each label’s F1")),
    table([t("Label"), ...runs.map((run) => `#${nameOf(run)}`)], rows),
  );
}

/** @param {Run[]} runs Latest first. */
export function runsView(runs) {
  const chosen = div("stack");
  const buttons = runs.map((run) => button(nameOf(run), () => choose(run), { class: "run" }));
  /** @param {Run} run */
  function choose(run) {
    buttons.forEach((each, i) => (each.ariaPressed = String(runs[i] === run)));
    fill(chosen, ...details(run));
  }
  choose(runs[0]);
  if (runs.length === 1) return [chosen];
  const rows = runs.map((run, i) => [
    buttons[i],
    percent(run.evaluation.accuracy),
    meter(run.evaluation.accuracy),
    percent(run.evaluation.macro_f1),
    `${number(run.evaluation.train_seconds, 2)} s`,
    h("small", {}, conditions(run)),
  ]);
  const headings = [
    t("Learner"),
    `#${t("Accuracy")}`,
    "",
    "#Macro F1",
    `#${t("Training")}`,
    t("Test on"),
  ];
  const listing = section(
    t("Runs"),
    t("Choose one to see it below."),
    table(headings, rows),
    byLabel(runs.slice(0, MOST_COMPARED)),
  );
  listing.classList.add("runs");
  return [listing, chosen];
}
