// Draws an evaluation, as `sang eval --json` gives it. Users' words only ever become text nodes.
/* exported charts */
"use strict";

/**
 * @typedef {{label: string, precision: number, recall: number, f1: number, support: number}} LabelScores
 * @typedef {{id: string, title: string, label: string, true_labels: string[],
 *            predicted: string | null, probability: number}} Verdict
 * @typedef {object} Evaluation
 * @property {string} learner
 * @property {"folds" | "test" | "split" | "on-train"} method
 * @property {number} folds
 * @property {number} documents
 * @property {number} unclassified
 * @property {number} accuracy
 * @property {[number, number]} accuracy_interval
 * @property {number} kappa
 * @property {number} macro_f1
 * @property {number} micro_f1
 * @property {number} calibration_error
 * @property {number} train_seconds
 * @property {number} classify_seconds
 * @property {string[]} notes
 * @property {LabelScores[]} labels
 * @property {Record<string, Record<string, number>>} confusion By true label. Zeros may be absent.
 * @property {{probability: number, accuracy: number, documents: number}[]} reliability
 * @property {{min_probability: number, coverage: number, accuracy: number}[]} coverage
 * @property {Verdict[]} [mistakes]
 * @property {Verdict[]} [predictions]
 *
 * @typedef {keyof typeof import("./app/vietnamese.js").vietnamese} Phrase So tsc finds any untranslated.
 * @typedef {Record<string, string | number>} Attributes
 * @typedef {(truth: string, predicted: string, count: number) => void} CellHandler
 */

const charts = (() => {
  const MOST_LABELS = 40; // With more, a heat map's cells are too small for their counts.
  const LONGEST_NAME = 26;
  const CELL = 34;
  const LETTER_WIDTH = 7;
  const PLOT = { width: 460, height: 330, left: 54, right: 442, top: 12, bottom: 282 };
  const TICKS = 5;

  let language = "en";
  /** @type {Partial<Record<Phrase, string>>} */
  let translations = {};

  /** @type {(code: string, phrases: typeof translations) => void} */
  function speak(code, phrases) {
    language = code;
    translations = phrases;
  }

  /** @param {number} value */
  const number = (value, decimals = 0) =>
    value.toLocaleString(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });

  /**
   * The phrase in the present language, with each {name} filled in. {s} makes a plural by {n}.
   * @param {Phrase} phrase
   * @param {Attributes} values
   */
  const say = (phrase, values = {}) =>
    (translations[phrase] ?? phrase.split("|")[0]).replace(/\{(\w+)\}/g, (_, name) => {
      if (name === "s") return values.n === 1 ? "" : "s";
      const value = values[name];
      return typeof value === "number" ? number(value) : value;
    });

  /**
   * @template {Element} T
   * @param {T} node
   * @param {Attributes} attributes
   * @param {(Node | string)[]} children
   */
  function filled(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    node.append(...children);
    return node;
  }

  /** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
  const html = (tag, attributes, ...children) =>
    filled(document.createElement(tag), attributes, children);

  /** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
  const svg = (tag, attributes, ...children) =>
    filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  /** @param {number} share */
  const percent = (share, decimals = 1) => `${number(100 * share, decimals)}%`;

  /** @param {string} name */
  function shortened(name) {
    const letters = [...name];
    return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  }

  /**
   * The cells that have documents, and the labels to draw: all, or else the most confused.
   * @param {Evaluation} evaluation
   */
  function confusionCells(evaluation) {
    const cells = Object.entries(evaluation.confusion).flatMap(([truth, row]) => {
      const total = Object.values(row).reduce((sum, count) => sum + count, 0);
      return Object.entries(row)
        .filter(([, count]) => count > 0)
        .map(([predicted, count]) => ({ truth, predicted, count, share: count / total }));
    });
    const names = evaluation.labels.map(({ label }) => label);
    const errors = new Map(names.map((name) => [name, 0]));
    for (const { truth, predicted, count } of cells) {
      if (truth === predicted) continue;
      for (const name of [truth, predicted]) errors.set(name, (errors.get(name) ?? 0) + count);
    }
    const worst = [...errors].sort((a, b) => b[1] - a[1]).slice(0, MOST_LABELS);
    const drawn = new Set(worst.map(([name]) => name));
    return {
      names: names.filter((name) => drawn.has(name)),
      cells: cells.filter(({ truth, predicted }) => drawn.has(truth) && drawn.has(predicted)),
    };
  }

  /**
   * Makes `node` work as a button, by mouse and by keyboard.
   * @param {SVGElement} node
   * @param {() => void} choose
   */
  function onChoose(node, choose) {
    filled(node, { role: "button", tabindex: 0 }, []);
    node.addEventListener("click", choose);
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    });
  }

  /**
   * True labels down the side and predicted ones along the top, shaded by the share of the row.
   * @param {Evaluation} evaluation
   * @param {CellHandler} [onCell] Called when a cell is chosen.
   */
  function heatMap(evaluation, onCell) {
    const { names, cells } = confusionCells(evaluation);
    const step = names.length <= 8 ? 1.6 * CELL : CELL;
    const left = 16 + LETTER_WIDTH * Math.max(...names.map((name) => shortened(name).length));
    const top = 10 + left * Math.SQRT1_2;
    const side = step * names.length;
    const [width, height] = [left + side + top, top + side + 2];
    const map = svg(
      "svg",
      {
        class: "chart heat-map",
        viewBox: `0 0 ${width} ${height}`,
        width,
        "aria-label": say("Confusion"),
      },
      svg("rect", { class: "ground", x: left, y: top, width: side, height: side, rx: 4 }),
    );
    names.forEach((name, i) => {
      const middle = (i + 0.5) * step;
      const turned = `translate(${left + middle} ${top - 10}) rotate(-45)`;
      map.append(
        svg(
          "text",
          { class: "end", x: left - 8, y: top + middle },
          shortened(name),
          svg("title", {}, name),
        ),
        svg("text", { class: "start", transform: turned }, shortened(name), svg("title", {}, name)),
      );
    });
    for (const { truth, predicted, count, share } of cells) {
      const x = left + step * names.indexOf(predicted);
      const y = top + step * names.indexOf(truth);
      // The root lets a few errors show beside many right answers.
      const depth = 0.06 + 0.94 * Math.sqrt(share);
      const digits = count > 9999 ? `${Math.round(count / 1000)}k` : String(count);
      const name = say("{truth}, predicted as {predicted}", { truth, predicted });
      const cell = svg(
        "g",
        { class: `cell ${truth === predicted ? "right" : "wrong"}${depth > 0.7 ? " deep" : ""}` },
        svg("title", {}, `${name}: ${number(count)} (${percent(share)})`),
        svg("rect", {
          x: x + 1,
          y: y + 1,
          width: step - 2,
          height: step - 2,
          rx: 3,
          "fill-opacity": depth,
        }),
        svg("text", { x: x + step / 2, y: y + step / 2 }, digits),
      );
      if (onCell) onChoose(cell, () => onCell(truth, predicted, count));
      map.append(cell);
    }
    const figure = html("figure", { class: "scrolls" }, map);
    if (names.length < evaluation.labels.length) {
      figure.append(
        html(
          "figcaption",
          {},
          say("The {n} most confused of {all} labels.", {
            n: names.length,
            all: evaluation.labels.length,
          }),
        ),
      );
    }
    return figure;
  }

  /**
   * Accuracy, from `floor` up, against a share.
   * @param {string} across What the share is.
   * @param {number} floor
   * @param {{x: number, y: number, radius: number, hint: string}[]} points
   */
  function accuracyPlot(across, floor, points) {
    const { width, height, left, right, top, bottom } = PLOT;
    const toX = (/** @type {number} */ x) => left + x * (right - left);
    const toY = (/** @type {number} */ y) => bottom - ((y - floor) / (1 - floor)) * (bottom - top);
    const plot = svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": say("Accuracy by {across}", { across }),
      },
      svg("text", { x: (left + right) / 2, y: height - 10 }, across),
      svg("text", { transform: `translate(8 ${(top + bottom) / 2}) rotate(-90)` }, say("accuracy")),
    );
    for (let tick = 0; tick <= TICKS; tick++) {
      const share = tick / TICKS;
      const level = floor + share * (1 - floor);
      plot.append(
        svg("path", {
          class: "grid",
          d: `M${left} ${toY(level)}H${right}M${toX(share)} ${top}V${bottom}`,
        }),
        svg("text", { class: "end", x: left - 6, y: toY(level) }, percent(level, 0)),
        svg("text", { x: toX(share), y: bottom + 14 }, percent(share, 0)),
      );
    }
    plot.append(
      svg("polyline", {
        class: "curve",
        points: points.map(({ x, y }) => `${toX(x)},${toY(y)}`).join(" "),
      }),
      ...points.map(({ x, y, radius, hint }) =>
        svg("circle", { cx: toX(x), cy: toY(y), r: radius }, svg("title", {}, hint)),
      ),
    );
    return plot;
  }

  /** @param {Evaluation} evaluation */
  function reliabilityCurve(evaluation) {
    const points = evaluation.reliability.map(({ probability, accuracy, documents }) => ({
      x: probability,
      y: accuracy,
      radius: 2.5 + 8 * Math.sqrt(documents / evaluation.documents),
      hint: say("{n} document{s} at about {probability}: {accuracy} right", {
        n: documents,
        probability: percent(probability),
        accuracy: percent(accuracy),
      }),
    }));
    const plot = accuracyPlot(say("probability of the top label"), 0, points);
    plot.prepend(
      svg("path", { class: "ideal", d: `M${PLOT.left} ${PLOT.bottom}L${PLOT.right} ${PLOT.top}` }),
    );
    return plot;
  }

  /** @param {Evaluation} evaluation */
  function coverageCurve(evaluation) {
    const points = evaluation.coverage.map(({ min_probability: least, coverage, accuracy }) => ({
      x: coverage,
      y: accuracy,
      radius: 2,
      hint: say("--min-probability {least} labels {coverage}, with {accuracy} right", {
        least: least.toFixed(3),
        coverage: percent(coverage),
        accuracy: percent(accuracy),
      }),
    }));
    // A multiple of 5%, so that every tick is a whole percentage.
    const floor = Math.min(0.95, Math.floor(20 * Math.min(...points.map(({ y }) => y))) / 20);
    return accuracyPlot(say("documents labeled, surest first"), floor, points);
  }

  /**
   * @param {string[]} headings One that starts with "#" is over numbers.
   * @param {(Node | string)[][]} rows
   */
  function table(headings, rows) {
    const kinds = headings.map((heading) => ({
      class: heading.startsWith("#") ? "number" : "words",
    }));
    const head = headings.map((heading, i) => html("th", kinds[i], heading.replace(/^#/, "")));
    const body = rows.map((row) =>
      html("tr", {}, ...row.map((cell, i) => html("td", kinds[i], cell))),
    );
    return html(
      "div",
      { class: "scrolls" },
      html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body)),
    );
  }

  /** @param {Evaluation} evaluation */
  const labelTable = (evaluation) =>
    table(
      [
        say("Label"),
        `#${say("Precision")}`,
        `#${say("Recall")}`,
        "#F1",
        "",
        `#${say("Documents")}`,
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

  /**
   * @param {Verdict[]} verdicts
   * @param {(verdict: Verdict) => Node} heading Draws a document's title.
   */
  const verdictTable = (verdicts, heading = ({ title }) => html("bdi", {}, title)) =>
    table(
      [say("Document"), say("Label"), say("Predicted"), `#${say("Probability")}`],
      verdicts.map((verdict) => [
        html("div", { class: "document" }, heading(verdict), html("small", {}, verdict.id)),
        verdict.true_labels.join(", "),
        verdict.predicted ?? say("(none)"),
        percent(verdict.probability),
      ]),
    );

  /** @type {(title: string, hint: string, ...content: Node[]) => HTMLElement} */
  const section = (title, hint, ...content) =>
    html("section", {}, html("h2", {}, title), html("p", { class: "hint" }, hint), ...content);

  /** @param {Evaluation} evaluation */
  function figures(evaluation) {
    const [low, high] = evaluation.accuracy_interval.map((share) => percent(share));
    const tiles = [
      [
        say("Accuracy"),
        percent(evaluation.accuracy),
        say("95% interval {low} to {high}", { low, high }),
      ],
      ["Macro F1", percent(evaluation.macro_f1), `micro F1 ${percent(evaluation.micro_f1)}`],
      ["Kappa", number(evaluation.kappa, 3), say("0 is chance, 1 is perfect")],
      [say("Calibration error"), number(evaluation.calibration_error, 3), say("lower is better")],
    ].map(([name, value, hint]) =>
      html("section", {}, html("h2", {}, name), html("strong", {}, value), html("small", {}, hint)),
    );
    return html("div", { class: "figures" }, ...tiles);
  }

  /** @param {Evaluation} evaluation */
  const curves = (evaluation) =>
    html(
      "div",
      { class: "pair" },
      section(
        say("Reliability"),
        say("On the dashed line, probabilities mean what they say."),
        reliabilityCurve(evaluation),
      ),
      section(
        say("Coverage"),
        say("What leaving the doubtful unlabeled would gain."),
        coverageCurve(evaluation),
      ),
    );

  /** @param {Evaluation} evaluation */
  const labelScores = (evaluation) =>
    section(
      say("Labels"),
      say("Precision is how often a label is right when given; recall, how often it is found."),
      labelTable(evaluation),
    );

  /** @param {Evaluation} evaluation */
  const testMode = ({ method, folds }) =>
    ({
      folds: say("{n}-fold cross-validation", { n: folds }),
      test: say("a test set"),
      split: say("a held-out part"),
      "on-train": say("the training documents"),
    })[method];

  return {
    speak,
    say,
    number,
    percent,
    html,
    svg,
    section,
    table,
    testMode,
    figures,
    heatMap,
    curves,
    labelScores,
    verdictTable,
  };
})();
