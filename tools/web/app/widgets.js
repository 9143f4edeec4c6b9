// The small parts that the views share.
import { toast } from "./dialogs.js";
import { div, fill, h, icon } from "./dom.js";
import { t } from "./language.js";

/** @import {Child, Icon, Properties} from "./dom.js" */

const GOLDEN_ANGLE = 137.5; // Each new hue falls in the widest gap left by the others.
const FIRST_HUE = 170;
const ROWS_AT_A_TIME = 25;

/** @type {Map<string, number>} */
const hues = new Map();

/** A label keeps its hue while the page is open. @param {string} label */
export function hue(label) {
  if (!hues.has(label)) hues.set(label, (FIRST_HUE + hues.size * GOLDEN_ANGLE) % 360);
  return hues.get(label);
}

/** @param {string | null | undefined} label */
export const chip = (label) =>
  label
    ? h("bdi", { class: "chip", "--hue": hue(label) }, label)
    : h("span", { class: "chip none" }, t("no label"));

/** @param {string[]} labels */
export const chips = (labels) => div("chips", ...(labels.length ? labels : [null]).map(chip));

/** @type {(share: number, label?: string) => HTMLElement} */
export const meter = (share, label) =>
  h("span", {
    class: label ? "meter tinted" : "meter",
    "--share": share,
    "--hue": label && hue(label),
  });

/** @param {string} text */
export const hint = (text) => h("p", { class: "hint" }, text);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const card = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, title), ...content);

/** @type {(name: string, control: Node) => HTMLElement} */
export const field = (name, control) =>
  h("label", { class: "field" }, h("span", {}, name), control);

/** @type {(choices: [value: string, text: string][], chosen?: string) => HTMLSelectElement} */
export const select = (choices, chosen) =>
  h(
    "select",
    {},
    ...choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Makes a listener of an action. It runs once at a time, and a failure is shown.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      toast(messageOf(error), { failed: true });
    }
    busy = false;
  };
}

/** @type {(content: Child, action: () => unknown, properties?: Properties) => HTMLButtonElement} */
export const button = (content, action, properties) =>
  h("button", { type: "button", onclick: guarded(action), ...properties }, content);

/** @type {(classes: string, action: () => unknown, ...content: Child[]) => HTMLFormElement} */
export const form = (classes, action, ...content) =>
  h("form", { class: classes, onsubmit: guarded(action) }, ...content);

/** @param {string} text */
export const submit = (text) => h("button", { class: "primary" }, text);

/** @type {(picture: Icon, title: string, text: string, ...actions: Child[]) => HTMLElement} */
export const empty = (picture, title, text, ...actions) =>
  div(
    "empty",
    icon(picture),
    h("h2", {}, title),
    hint(text),
    actions.length > 0 && div("row", ...actions),
  );

/** The server's remarks, which are in English. @param {string[]} remarks */
export const notes = (remarks) =>
  remarks.length > 0 &&
  div("note", ...remarks.map((remark) => h("p", { class: "sentence", lang: "en" }, remark)));

/** @param {Skip[]} skips */
export const skipped = (skips) =>
  skips.length > 0 &&
  h(
    "details",
    { class: "note warning" },
    h("summary", {}, t("{n} could not be read", { n: skips.length })),
    paged(skips, (some) =>
      div("", ...some.map(({ input, cause }) => h("p", {}, `${input}: ${cause}`))),
    ),
  );

/** @param {string} text */
export const waiting = (text) => h("p", { class: "waiting", role: "status" }, text);

/** @type {WeakMap<Element, unknown>} */
const latestLoads = new WeakMap();

/**
 * Fills `place` with what `make` gives, or with why it failed. A later load of the same place wins.
 * @param {HTMLElement} place
 * @param {() => Promise<Child[]>} make
 * @param {string | null} meanwhile Null leaves the old content until the new is ready.
 */
export function load(place, make, meanwhile = t("Loading…")) {
  const ticket = {};
  latestLoads.set(place, ticket);
  if (meanwhile) fill(place, waiting(meanwhile));
  place.ariaBusy = "true";
  const failure = (/** @type {unknown} */ error) => [
    h(
      "div",
      { class: "note warning row spread", role: "alert" },
      h("p", { class: "sentence" }, messageOf(error)),
      button(t("Try again"), () => load(place, make, meanwhile)),
    ),
  ];
  make()
    .catch(failure)
    .then((content) => {
      if (latestLoads.get(place) !== ticket) return;
      place.ariaBusy = null;
      fill(place, ...content);
    });
  return place;
}

/**
 * The first few items, and a button for more.
 * @template T
 * @param {T[]} items
 * @param {(some: T[]) => Node} draw
 */
export function paged(items, draw, step = ROWS_AT_A_TIME) {
  const list = div("");
  let shown = 0;
  const more = button("", showMore);
  function showMore() {
    shown += step;
    fill(list, draw(items.slice(0, shown)));
    more.textContent = t("Show more ({n} left)", { n: items.length - shown });
    if (shown >= items.length) more.remove();
  }
  const whole = div("stack paged", list, more);
  showMore();
  return whole;
}

/**
 * Links to the parts of a view, and the part that the address names.
 * @param {string} base
 * @param {string} path
 * @param {{path: string, name: string, view: () => Node}[]} parts
 */
export function tabs(base, path, parts) {
  const current = parts.find((part) => part.path === path) ?? parts[0];
  const links = parts.map((part) =>
    h(
      "a",
      { href: `#/${base}/${part.path}`, "aria-current": part === current && "page" },
      part.name,
    ),
  );
  return [h("nav", { class: "tabs" }, ...links), current.view()];
}
