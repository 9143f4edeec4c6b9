// How far probabilities can be trusted: the reliability and coverage curves.
import { h, svg } from "../dom.js";
import { percent, t } from "../language.js";
import { section } from "./layout.js";

const PLOT = { width: 460, height: 330, left: 54, right: 442, top: 12, bottom: 282 };
const TICKS = 5;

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
      "aria-label": t("Accuracy by {across}", { across }),
    },
    svg("text", { x: (left + right) / 2, y: height - 10 }, across),
    svg("text", { transform: `translate(8 ${(top + bottom) / 2}) rotate(-90)` }, t("accuracy")),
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
    hint: t("{n} document{s} at about {probability}: {accuracy} right", {
      n: documents,
      probability: percent(probability),
      accuracy: percent(accuracy),
    }),
  }));
  const plot = accuracyPlot(t("probability of the top label"), 0, points);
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
    hint: t("--min-probability {least} labels {coverage}, with {accuracy} right", {
      least: least.toFixed(3),
      coverage: percent(coverage),
      accuracy: percent(accuracy),
    }),
  }));
  // A multiple of 5%, so that every tick is a whole percentage.
  const floor = Math.min(0.95, Math.floor(20 * Math.min(...points.map(({ y }) => y))) / 20);
  return accuracyPlot(t("documents labeled, surest first"), floor, points);
}

/** @param {Evaluation} evaluation */
export const curves = (evaluation) =>
  h(
    "div",
    { class: "pair" },
    section(
      t("Reliability"),
      t("On the dashed line, probabilities mean what they say."),
      reliabilityCurve(evaluation),
    ),
    section(
      t("Coverage"),
      t("What leaving the doubtful unlabeled would gain."),
      coverageCurve(evaluation),
    ),
  );
