// The confusion matrix.
import { h, svg } from "../dom.js";
import { number, percent, t } from "../language.js";

/** @typedef {(truth: string, predicted: string, count: number) => void} CellHandler */

const MOST_LABELS = 40; // With more, the cells are too small for their counts.
const LONGEST_NAME = 26;
const CELL = 34;
const LETTER_WIDTH = 7;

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
  node.setAttribute("role", "button");
  node.tabIndex = 0;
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
export function heatMap(evaluation, onCell) {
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
      "aria-label": t("Confusion"),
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
    const name = t("{truth}, predicted as {predicted}", { truth, predicted });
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
  const figure = h("figure", { class: "scrolls" }, map);
  if (names.length < evaluation.labels.length) {
    figure.append(
      h(
        "figcaption",
        {},
        t("The {n} most confused of {all} labels.", {
          n: names.length,
          all: evaluation.labels.length,
        }),
      ),
    );
  }
  return figure;
}
