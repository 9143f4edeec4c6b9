// What the page knows of the server and its documents, and the changes that it makes to them.
import { documentPath, get, post, remove } from "./api.js";
import { ask, dismissToast, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { button, hue } from "./widgets.js";

const UPDATE_POLL_MS = 500;

export const collection = {
  /** @type {Health} */
  health: { version: "", read_only: false, database: true, updating: false },
  /** How many documents have each, by name. @type {Map<string, number>} */
  labels: new Map(),
  total: 0,
  unlabeled: 0,
};

/** "status" follows any news of the above, and "change" a change that this page made. */
export const events = new EventTarget();

export const canChange = () => !collection.health.read_only;

/** @type {number | undefined} */
let nextPoll;

async function watchHealth() {
  collection.health = await get("health");
  events.dispatchEvent(new Event("status"));
  clearTimeout(nextPoll);
  // If the server has gone, the user's next request says so.
  const again = () => watchHealth().catch(() => {});
  if (collection.health.updating) nextPoll = setTimeout(again, UPDATE_POLL_MS);
}

export async function refresh() {
  await watchHealth();
  if (!collection.health.database) return;
  /** @type {DocumentPage} */
  const { total, labels, unlabeled } = await get("documents", { limit: "1" });
  Object.assign(collection, { total, unlabeled, labels: new Map(Object.entries(labels)) });
  for (const label of collection.labels.keys()) hue(label);
  events.dispatchEvent(new Event("status"));
}

export async function changed() {
  dismissToast(); // Its Undo is for an earlier change.
  await refresh();
  events.dispatchEvent(new Event("change"));
}

/**
 * @param {object} request As for POST /api/labels.
 * @returns {Promise<number>} How many documents changed.
 */
export async function changeLabels(request) {
  /** @type {LabelReport} */
  const report = await post("labels", request);
  await changed();
  return report.changed;
}

/**
 * Changes labels, says so, and offers to undo it.
 * @param {object} request
 * @param {() => void} [onUndo]
 */
export async function relabel(request, onUndo) {
  const n = await changeLabels(request);
  const undo = async () => {
    await changeLabels({ undo: true });
    onUndo?.();
    toast(t("Undone."));
  };
  if (n === 0) toast(t("Nothing changed."));
  else
    toast(t("Changed the label of {n} document{s}.", { n }), { action: button(t("Undo"), undo) });
  return n;
}

/**
 * @param {Named} document
 * @returns {Promise<boolean>} Whether the user agreed.
 */
export async function removeDocument({ id, title }) {
  const answer = await ask({
    title: t("Remove “{title}”?", { title: title || id }),
    text: t("It leaves the database with its label, and this cannot be undone. Your file stays."),
    action: t("Remove"),
  });
  if (answer === null) return false;
  await remove(`${documentPath(id)}?force=true`);
  await changed();
  return true;
}

let lists = 0;

/**
 * A box for a label, which suggests those in use.
 * @param {import("./dom.js").Properties} properties
 */
export function labelInput(properties) {
  const id = `labels-${++lists}`;
  const list = h("datalist", { id });
  const suggest = () =>
    list.replaceChildren(...[...collection.labels.keys()].map((value) => h("option", { value })));
  const input = h("input", {
    list: id,
    autocomplete: "off",
    pattern: ".*\\S.*",
    onfocus: suggest,
    ...properties,
  });
  return { input, box: h("span", { class: "label-input" }, input, list) };
}
