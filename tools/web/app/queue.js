// The review queue: the documents most worth labelling, one at a time, with a key for each label.
import { accuracyCard } from "./accuracy.js";
import { documentPath, get, post } from "./api.js";
import { changeLabels, collection, labelInput } from "./collection.js";
import { toast } from "./dialogs.js";
import { div, fill, h } from "./dom.js";
import { reading } from "./evidence.js";
import { percent, t } from "./language.js";
import { button, chip, empty, form, hint, load, messageOf } from "./widgets.js";

const BATCH = 25;
const LABEL_KEYS = "1234567890abcdefghijklmopqrtvwxyz"; // N, S and U have other work.

/** In the order first seen, so that a new label moves no other's key. @type {string[]} */
let keyOrder = [];

function labelsInKeyOrder() {
  keyOrder = [...new Set([...keyOrder, ...collection.labels.keys()])];
  return keyOrder
    .map((label, i) => ({ label, key: LABEL_KEYS[i] }))
    .filter(({ label }) => collection.labels.has(label));
}

/** @type {(key: string | undefined, content: Node | string, action: () => unknown) => HTMLButtonElement} */
function keyButton(key, content, action) {
  const node = button(content, action, { "aria-keyshortcuts": key });
  if (key)
    node.prepend(h("kbd", { "aria-hidden": "true" }, key === "Enter" ? "↵" : key.toUpperCase()));
  return node;
}

/** Presses the button in `place` that has the key. @type {(place: Element, event: KeyboardEvent) => void} */
function pressShortcut(place, event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (target.closest(event.key === "Enter" ? "input, dialog, a, button" : "input, dialog")) return;
  const pressed = [...place.querySelectorAll("button")].find(
    (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase(),
  );
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
}

/** @param {AbortSignal} signal */
export function queueView(signal) {
  /** @type {Finding[]} */
  let queue = [];
  /** What Undo takes back, latest last. @type {{finding: Finding, label?: string, changed: boolean}[]} */
  const steps = [];
  const place = h("div", { class: "stack queue", tabindex: -1 });

  /**
   * Takes a step and shows the next document. Keys do nothing meanwhile, so none labels one unseen.
   * @param {() => unknown} step
   */
  function advance(step) {
    if (place.ariaBusy) return;
    place.focus({ preventScroll: true });
    let taken = false; // "Try again" must only show the document.
    const next = async () => {
      if (!taken) {
        taken = true;
        try {
          await step();
        } catch (error) {
          toast(messageOf(error), { failed: true });
        }
      }
      return current();
    };
    load(place, next, queue.length > 1 ? null : t("Choosing what to ask…"));
  }

  /** @param {string} [label] None skips the document. */
  const answer = (label) =>
    advance(async () => {
      const [finding] = queue;
      const changed = label !== undefined && (await changeLabels({ label, id: [finding.id] })) > 0;
      steps.push({ finding, label, changed });
      queue.shift();
    });

  const undo = () =>
    advance(async () => {
      const { finding, changed } = steps[steps.length - 1];
      if (changed) await changeLabels({ undo: true });
      steps.pop();
      queue.unshift(finding);
    });

  function lastStep() {
    const step = steps.at(-1);
    if (!step) return null;
    const what = step.label ? chip(step.label) : h("small", {}, t("Skipped"));
    return div(
      "row last-step",
      keyButton("u", t("Undo"), undo),
      what,
      h("bdi", { class: "hint" }, step.finding.title || step.finding.id),
    );
  }

  /** @param {Finding} finding */
  function choices({ suggestion, probability = 0 }) {
    const other = labelInput({
      required: true,
      placeholder: t("New label"),
      "aria-label": t("New label"),
    });
    const add = () =>
      other.input.value.trim() ? answer(other.input.value.trim()) : other.input.focus();
    other.input.addEventListener("keydown", (event) => event.key === "Escape" && place.focus());
    const accept =
      suggestion &&
      keyButton(
        "Enter",
        t("Accept “{label}” ({probability})", {
          label: suggestion,
          probability: percent(probability, 0),
        }),
        () => answer(suggestion),
      );
    if (accept) accept.classList.add("primary");
    return [
      div(
        "choices",
        ...labelsInKeyOrder().map(({ label, key }) =>
          keyButton(key, chip(label), () => answer(label)),
        ),
      ),
      div(
        "row",
        accept,
        keyButton("s", t("Skip"), () => answer()),
        div("grow"),
        form("row", add, other.box, keyButton("n", t("Add"), add)),
      ),
    ];
  }

  async function refill() {
    const passed = new Set(
      steps.filter(({ changed }) => !changed).map(({ finding }) => finding.id),
    );
    /** @type {List<Finding>} */
    const { results } = await post("review", { next: BATCH + passed.size });
    queue = results.filter(({ id }) => !passed.has(id));
  }

  async function current() {
    if (queue.length === 0) await refill();
    if (queue.length === 0)
      return [
        empty(
          "label",
          t("Nothing is left to ask"),
          t("Add more documents, or look for likely errors."),
        ),
        lastStep(),
      ];
    const [finding] = queue;
    const text = div("", reading(finding.excerpt));
    // The excerpt stays if the whole text cannot be had.
    get(documentPath(finding.id)).then(
      (/** @type {StoredDocument} */ stored) =>
        fill(text, reading(stored.text.replace(`${stored.title}\n`, ""))),
      () => {},
    );
    const heading = h(
      "header",
      { "aria-live": "polite" },
      h("h2", { dir: "auto" }, finding.title || finding.id),
      h("small", {}, finding.id),
    );
    const first =
      collection.labels.size === 0 &&
      hint(t("There are no labels yet. Type one for this document."));
    return [
      h("section", { class: "stack" }, heading, text, first, ...choices(finding)),
      lastStep(),
    ];
  }

  document.addEventListener("keydown", (event) => pressShortcut(place, event), { signal });
  load(place, current, t("Choosing what to ask…"));
  return div("labelling", place, accuracyCard(signal));
}
