// The Classify view: a text or files in; labels, evidence and similar documents out.
import { documentPath, get, post } from "./api.js";
import { lacksLabels, needsLabels } from "./beginning.js";
import { table } from "./charts/layout.js";
import { collection } from "./collection.js";
import { neighbours } from "./document.js";
import { div, fill, h } from "./dom.js";
import { evidenceKey, reading } from "./evidence.js";
import { acceptDrops, batches, formOf, picker } from "./files.js";
import { percent, t } from "./language.js";
import {
  button,
  card,
  chip,
  chips,
  empty,
  form,
  hint,
  load,
  meter,
  paged,
  skipped,
  submit,
} from "./widgets.js";

/** @typedef {{prediction: Prediction, text: string}} Answer */

const TOP_LABELS = 5;

/** Kept while the user looks at other views. */
let draft = "";
/** @type {{answers: Answer[], skips: Skip[]} | undefined} */
let last;

/** @param {string} text */
async function classifyText(text) {
  /** @type {[Prediction, List<KeptText>]} */
  const [prediction, kept] = await Promise.all([
    post("classify", { text, top: TOP_LABELS, explain: true }),
    post("text", { text }),
  ]);
  return { answers: [{ prediction, text: kept.results[0]?.text ?? text }], skips: [] };
}

/** @param {import("./files.js").Upload[]} uploads */
async function classifyFiles(uploads) {
  const answers = [];
  const skips = [];
  for (const batch of batches(uploads)) {
    /** @type {[List<Prediction> | Prediction, List<KeptText>]} */
    const [answer, kept] = await Promise.all([
      post(`classify?top=${TOP_LABELS}&explain=true`, formOf(batch)),
      post("text", formOf(batch)),
    ]);
    // One document is answered alone.
    const predictions = "results" in answer ? answer : { results: [answer], skips: [] };
    const texts = new Map(kept.results.map(({ id, text }) => [id, text]));
    answers.push(
      ...predictions.results.map((prediction) => ({
        prediction,
        text: texts.get(prediction.id) ?? "",
      })),
    );
    skips.push(...predictions.skips);
  }
  return { answers, skips };
}

/** @param {Prediction} prediction */
function verdict({ label, probability, unfamiliar, labels, assigned }) {
  if (label === null)
    return card(t("No label fits"), hint(t("The model knows none of the words in this text.")));
  const rank = (/** @type {Prediction["labels"][0]} */ each) =>
    h(
      "li",
      {},
      h("bdi", {}, each.label),
      meter(each.probability, each.label),
      h("span", { class: "number" }, percent(each.probability)),
    );
  return h(
    "section",
    { class: "stack verdict", role: "status" },
    div("headline", h("h2", { dir: "auto" }, label), h("strong", {}, percent(probability))),
    assigned &&
      assigned.length > 1 &&
      div("row", h("small", {}, t("All that apply")), chips(assigned)),
    unfamiliar &&
      h(
        "p",
        { class: "note warning" },
        t("This is unlike the documents that the model learned from, so take the label with care."),
      ),
    h("ul", { class: "weights" }, ...labels.map(rank)),
  );
}

/** @param {Answer} answer */
function details({ prediction, text }) {
  const { explanation } = prediction;
  const terms = explanation ? [...explanation.for, ...explanation.against] : [];
  return div(
    "answer",
    verdict(prediction),
    card(t("The evidence"), explanation && evidenceKey(explanation), reading(text, terms)),
    collection.health.database && text.trim() && neighbours(text),
  );
}

/** A table of the answers, above the details of the one that is chosen. @param {Answer[]} answers */
function several(answers) {
  const chosen = div("", details(answers[0]));
  const name = h("h2", {}, answers[0].prediction.id);
  const row = (/** @type {Answer} */ answer) => {
    const { id, label, probability } = answer.prediction;
    const choose = () => {
      name.textContent = id;
      fill(chosen, details(answer));
      name.scrollIntoView({ block: "center" });
    };
    return [button(id, choose, { class: "link" }), chip(label), percent(probability)];
  };
  const tableOf = (/** @type {Answer[]} */ some) =>
    table([t("Document"), t("Label"), `#${t("Probability")}`], some.map(row));
  return [
    card(t("{n} document{s}", { n: answers.length }), paged(answers, tableOf, 10)),
    name,
    chosen,
  ];
}

function results() {
  if (!last)
    return [
      empty(
        "classify",
        t("Nothing in the sieve yet"),
        t("Paste a text or drop files, and see the label and the words behind it."),
      ),
    ];
  const { answers, skips } = last;
  if (answers.length === 0)
    return [skipped(skips), h("p", { class: "note" }, t("None of those files has text to read."))];
  return [skipped(skips), ...(answers.length === 1 ? [details(answers[0])] : several(answers))];
}

async function randomText() {
  const offset = Math.floor(Math.random() * (collection.unlabeled || collection.total));
  /** @type {DocumentPage} */
  const { documents } = await get("documents", {
    unlabeled: String(collection.unlabeled > 0),
    offset: String(offset),
    limit: "1",
  });
  return /** @type {StoredDocument} */ (await get(documentPath(documents[0].id))).text;
}

/** @param {AbortSignal} signal */
export function classifyView(signal) {
  if (lacksLabels()) return [needsLabels()];
  const output = div("stack", ...results());
  const run = (/** @type {() => Promise<typeof last>} */ classify) =>
    load(
      output,
      async () => {
        last = await classify();
        return results();
      },
      t("Sifting…"),
    );
  const box = h(
    "textarea",
    {
      rows: 4,
      required: true,
      dir: "auto",
      "aria-label": t("Text to classify"),
      placeholder: t("Paste a text or a web page’s HTML, or drop files here"),
    },
    draft,
  );
  const takeFiles = (/** @type {import("./files.js").Upload[]} */ uploads) =>
    run(() => classifyFiles(uploads));
  const tryOne = async () => {
    draft = box.value = await randomText();
    composer.requestSubmit();
  };
  const composer = form(
    "composer",
    () => run(() => classifyText(box.value)),
    box,
    div(
      "row",
      picker(t("Choose files"), "files", takeFiles),
      collection.total > 0 && button(t("Try a stored one"), tryOne, { class: "quiet" }),
      div("grow"),
      h("kbd", {}, "Ctrl ↵"),
      submit(t("Classify")),
    ),
  );
  box.addEventListener("input", () => (draft = box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) composer.requestSubmit();
  });
  acceptDrops(composer, takeFiles, signal);
  return [composer, output];
}
