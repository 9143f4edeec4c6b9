// An evaluation's figures and tables.
import { h, svg } from "../dom.js";
import { number, percent, t } from "../language.js";
import { section, table } from "./layout.js";

/** @param {Evaluation} evaluation */
export const testMode = ({ method, folds }) =>
  ({
    folds: t("{n}-fold cross-validation", { n: folds }),
    test: t("a test set"),
    split: t("a held-out part"),
    "on-train": t("the training documents"),
  })[method];

/** @param {Evaluation} evaluation */
export function figures(evaluation) {
  const [low, high] = evaluation.accuracy_interval.map((share) => percent(share));
  const tiles = [
    [
      t("Accuracy"),
      percent(evaluation.accuracy),
      t("95% interval {low} to {high}", { low, high }),
    ],
    ["Macro F1", percent(evaluation.macro_f1), `micro F1 ${percent(evaluation.micro_f1)}`],
    ["Kappa", number(evaluation.kappa, 3), t("0 is chance, 1 is perfect")],
    [t("Calibration error"), number(evaluation.calibration_error, 3), t("lower is better")],
  ].map(([name, value, hint]) =>
    h("section", {}, h("h2", {}, name), h("strong", {}, value), h("small", {}, hint)),
  );
  return h("div", { class: "figures" }, ...tiles);
}

/** @param {Evaluation} evaluation */
const labelTable = (evaluation) =>
  table(
    [
      t("Label"),
      `#${t("Precision")}`,
      `#${t("Recall")}`,
      "#F1",
      "",
      `#${t("Documents")}`,
    ],
    evaluation.labels.map(({ label, precision, recall, f1, support }) => [
      label,
      percent(precision),
      percent(recall),
      percent(f1),
      svg(
        "svg",
        { class: "bar", width: 120, height: 8, "aria-hidden": "true" },
        svg("rect", { width: `${100 * f1}%`, height: 8 }),
      ),
      number(support),
    ]),
  );

/** @param {Evaluation} evaluation */
export const labelScores = (evaluation) =>
  section(
    t("Labels"),
    t("Precision is how often a label is right when given; recall, how often it is found."),
    labelTable(evaluation),
  );

/**
 * @param {Verdict[]} verdicts
 * @param {(verdict: Verdict) => Node} heading Draws a document's title.
 */
export const verdictTable = (verdicts, heading = ({ title }) => h("bdi", {}, title)) =>
  table(
    [t("Document"), t("Label"), t("Predicted"), `#${t("Probability")}`],
    verdicts.map((verdict) => [
      h("div", { class: "document" }, heading(verdict), h("small", {}, verdict.id)),
      verdict.true_labels.join(", "),
      verdict.predicted ?? t("(none)"),
      percent(verdict.probability),
    ]),
  );
