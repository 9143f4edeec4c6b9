// Lays out the page that `sang eval --report` writes.
import { curves } from "./app/charts/curves.js";
import { heatMap } from "./app/charts/heat-map.js";
import { section, table } from "./app/charts/layout.js";
import { figures, labelScores, testMode, verdictTable } from "./app/charts/scores.js";
import { h } from "./app/dom.js";
import { percent } from "./app/language.js";

const FIRST_MISTAKES = 20;

/** @param {Evaluation} evaluation */
function description(evaluation) {
  const { learner, documents, labels, unclassified } = evaluation;
  const parts = [
    learner,
    testMode(evaluation),
    `${documents.toLocaleString("en")} documents`,
    `${labels.length} labels`,
  ];
  if (unclassified > 0) parts.push(`${unclassified} unclassified`);
  return h("p", { class: "hint" }, parts.join(" · "));
}

/**
 * The first few, and a button for the rest.
 * @param {Verdict[]} verdicts
 * @param {number} count How many there are, in the page or not.
 */
function mistakeList(verdicts, count) {
  const list = h("div", {});
  const show = (/** @type {Verdict[]} */ shown) =>
    list.replaceChildren(
      verdictTable(shown),
      h("p", { class: "hint" }, `${shown.length} of ${count}, surest first.`),
    );
  show(verdicts.slice(0, FIRST_MISTAKES));
  if (verdicts.length > FIRST_MISTAKES) {
    const more = h("button", {}, `Show ${verdicts.length}`);
    more.addEventListener("click", () => show(verdicts));
    list.append(more);
  }
  return list;
}

/** @param {Evaluation} evaluation */
function confusion(evaluation) {
  const chosen = h("div", { "aria-live": "polite" });
  const map = heatMap(evaluation, (truth, predicted, count) => {
    if (truth === predicted) return chosen.replaceChildren();
    const inCell = evaluation.mistakes?.filter(
      (each) => each.label === truth && each.predicted === predicted,
    );
    chosen.replaceChildren(
      h("h3", {}, `${truth}, predicted as ${predicted}`),
      mistakeList(inCell ?? [], count),
    );
    chosen.scrollIntoView({ block: "nearest" });
  });
  const hint =
    "Rows are true labels, and columns predicted ones. Choose an orange cell to list its documents.";
  return section("Confusion", hint, map, chosen);
}

/** @param {Evaluation} evaluation */
function details(evaluation) {
  const wrong = Math.round(evaluation.documents * (1 - evaluation.accuracy));
  const parts = [
    description(evaluation),
    figures(evaluation),
    ...evaluation.notes.map((note) => h("p", { class: "note" }, note)),
    confusion(evaluation),
    curves(evaluation),
    labelScores(evaluation),
  ];
  if (wrong > 0) {
    parts.push(
      section(
        "Mistakes",
        "The surest are often mislabeled documents.",
        mistakeList(evaluation.mistakes ?? [], wrong),
      ),
    );
  }
  return parts;
}

/**
 * @param {Evaluation[]} evaluations
 * @param {Evaluation} current
 */
function comparison(evaluations, current) {
  const rows = evaluations.map((each) => {
    const button = h("button", { "aria-pressed": String(each === current) }, each.learner);
    button.addEventListener("click", () => draw(evaluations, each));
    return [
      button,
      percent(each.accuracy),
      percent(each.macro_f1),
      each.calibration_error.toFixed(3),
      `${each.train_seconds.toFixed(2)} s`,
      `${each.classify_seconds.toFixed(2)} s`,
    ];
  });
  const headings = [
    "Learner",
    "#Accuracy",
    "#Macro F1",
    "#Calibration error",
    "#Training",
    "#Classifying",
  ];
  return section(
    "Learners",
    "All on the same documents. Choose one to see it below.",
    table(headings, rows),
  );
}

/**
 * @param {Evaluation[]} evaluations
 * @param {Evaluation} current
 */
function draw(evaluations, current) {
  const others = evaluations.length > 1 ? [comparison(evaluations, current)] : [];
  document.querySelector("main")?.replaceChildren(...others, ...details(current));
}

/** @type {Evaluation[]} */
const all = JSON.parse(document.getElementById("evaluations")?.textContent ?? "[]");
draw(all, all[0]);
