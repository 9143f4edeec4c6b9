// The accuracy, measured again as labels are given.
import { post } from "./api.js";
import { collection, events } from "./collection.js";
import { div, fill, h, svg } from "./dom.js";
import { finished } from "./jobs.js";
import { percent, t } from "./language.js";
import { card, hint, messageOf, meter, waiting } from "./widgets.js";

const LABELS_BETWEEN = 5; // Often enough to see it move, without training after every key.
const SHARE_BETWEEN = 0.01; // In a large corpus, fewer cannot move it, and each run is slow.
const FOLDS = 3; // Each trains anew, so fewer are quicker.
const SPARK = { width: 240, height: 64, margin: 6, leastSpan: 0.05 };

/** By rising number of labeled documents. @type {{labeled: number, accuracy: number}[]} */
let history = [];
let measuring = false;
let failure = "";
let lastTried = -Infinity;
/** Draws the card that is on show, if one is. */
let draw = () => {};

const labeledCount = () => collection.total - collection.unlabeled;

function sparkline() {
  const { width, height, margin, leastSpan } = SPARK;
  const levels = history.map(({ accuracy }) => accuracy);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const span = Math.max(high - low, leastSpan);
  const points = history.map(({ labeled, accuracy }, i) => ({
    cx: margin + (i / (history.length - 1)) * (width - 2 * margin),
    cy: height / 2 - ((accuracy - (low + high) / 2) / span) * (height - 2 * margin),
    title: `${t("{n} labeled", { n: labeled })}: ${percent(accuracy)}`,
  }));
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": points.map(({ title }) => title).join("; "),
    },
    svg("polyline", {
      class: "curve",
      points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" "),
    }),
    ...points.map(({ cx, cy, title }) => svg("circle", { cx, cy, r: 3 }, svg("title", {}, title))),
  );
}

const canMeasure = () =>
  [...collection.labels.values()].filter((count) => count >= FOLDS).length >= 2;

async function measureIfDue() {
  const labeled = labeledCount();
  const step = Math.max(collection.unlabeled === 0 ? 1 : LABELS_BETWEEN, SHARE_BETWEEN * labeled);
  if (measuring || !canMeasure() || Math.abs(labeled - lastTried) < step) return draw();
  [measuring, lastTried, failure] = [true, labeled, ""];
  draw();
  try {
    const { results } = await finished(await post("eval", { folds: FOLDS, no_tune: true }));
    if (results?.length)
      history = [
        ...history.filter((point) => point.labeled < labeled),
        { labeled, accuracy: results[0].accuracy },
      ];
  } catch (error) {
    failure = messageOf(error);
  }
  measuring = false;
  await measureIfDue();
}

/** @param {AbortSignal} signal */
export function accuracyCard(signal) {
  const body = div("stack tight accuracy");
  draw = () => {
    const latest = history.at(-1);
    fill(
      body,
      latest && h("strong", {}, percent(latest.accuracy)),
      history.length > 1 && sparkline(),
      latest &&
        hint(
          t(
            "Cross-validated on {n} labeled documents. The queue picks hard ones, so expect better on the rest.",
            { n: latest.labeled },
          ),
        ),
      !latest &&
        !canMeasure() &&
        hint(t("It appears once two labels have {n} documents each.", { n: FOLDS })),
      measuring && waiting(t("Measuring…")),
      failure && h("p", { class: "hint sentence" }, failure),
      h("hr"),
      meter(labeledCount() / collection.total),
      hint(t("{done} of {n} labeled", { done: labeledCount(), n: collection.total })),
    );
  };
  events.addEventListener("change", measureIfDue, { signal });
  measureIfDue();
  return card(t("Accuracy"), body);
}
