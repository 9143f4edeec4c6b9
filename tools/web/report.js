// Lays out the page that `sang eval --report` writes.
/* global charts */
"use strict";

(() => {
  const { html, percent, section } = charts;
  const FIRST_MISTAKES = 20;

  /** @param {Evaluation} evaluation */
  function description(evaluation) {
    const { learner, documents, labels, unclassified } = evaluation;
    const parts = [
      learner,
      charts.testMode(evaluation),
      `${documents.toLocaleString("en")} documents`,
      `${labels.length} labels`,
    ];
    if (unclassified > 0) parts.push(`${unclassified} unclassified`);
    return html("p", { class: "hint" }, parts.join(" · "));
  }

  /**
   * The first few, and a button for the rest.
   * @param {Verdict[]} verdicts
   * @param {number} count How many there are, in the page or not.
   */
  function mistakeList(verdicts, count) {
    const list = html("div", {});
    const show = (/** @type {Verdict[]} */ shown) =>
      list.replaceChildren(
        charts.verdictTable(shown),
        html("p", { class: "hint" }, `${shown.length} of ${count}, surest first.`),
      );
    show(verdicts.slice(0, FIRST_MISTAKES));
    if (verdicts.length > FIRST_MISTAKES) {
      const more = html("button", {}, `Show ${verdicts.length}`);
      more.addEventListener("click", () => show(verdicts));
      list.append(more);
    }
    return list;
  }

  /** @param {Evaluation} evaluation */
  function confusion(evaluation) {
    const chosen = html("div", { "aria-live": "polite" });
    const map = charts.heatMap(evaluation, (truth, predicted, count) => {
      if (truth === predicted) return chosen.replaceChildren();
      const inCell = evaluation.mistakes?.filter(
        (each) => each.label === truth && each.predicted === predicted,
      );
      chosen.replaceChildren(
        html("h3", {}, `${truth}, predicted as ${predicted}`),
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
      charts.figures(evaluation),
      ...evaluation.notes.map((note) => html("p", { class: "note" }, note)),
      confusion(evaluation),
      charts.curves(evaluation),
      charts.labelScores(evaluation),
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
      const button = html("button", { "aria-pressed": String(each === current) }, each.learner);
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
      charts.table(headings, rows),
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
})();
