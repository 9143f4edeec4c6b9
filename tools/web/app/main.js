// The frame of the page, and which view is in it. The address is #/VIEW or #/VIEW/PART.
import { welcome } from "./beginning.js";
import { classifyView } from "./classify.js";
import { clustersView } from "./clusters.js";
import { collection, events, refresh } from "./collection.js";
import { documentsView } from "./documents.js";
import { div, fill, h, icon } from "./dom.js";
import { evaluateView } from "./evaluate.js";
import { labelView } from "./label.js";
import { t } from "./language.js";
import { applyPreferences, switchLanguage, switchTheme } from "./preferences.js";
import { button, hint, load, waiting } from "./widgets.js";

/**
 * @typedef {object} View
 * @property {import("./dom.js").Icon} path
 * @property {Phrase} name
 * @property {Phrase} purpose
 * @property {(signal: AbortSignal, part: string) => import("./dom.js").Child[]} draw The signal says when the user has left.
 */

/** @type {View[]} */
const VIEWS = [
  {
    path: "classify",
    name: "Classify",
    purpose: "Which label does a text deserve, and why?",
    draw: classifyView,
  },
  {
    path: "documents",
    name: "Documents",
    purpose: "Everything that the model learns from and searches.",
    draw: documentsView,
  },
  {
    path: "label",
    name: "Label|verb",
    purpose: "Teach the model where it is least sure, and mend what is wrong.",
    draw: labelView,
  },
  {
    path: "evaluate",
    name: "Evaluate",
    purpose: "Measure how often a learner is right, and see where it errs.",
    draw: evaluateView,
  },
  {
    path: "clusters",
    name: "Clusters",
    purpose: "Find the topics in your documents, and turn them into labels.",
    draw: clustersView,
  },
];

const menu = h("nav", { class: "menu" });
const status = div("status");
const switches = div("switches");
const main = h("main", { class: "stack", tabindex: -1 });
let visit = new AbortController();
let showingWelcome = false;

const isEmpty = () => collection.health.database && collection.total === 0;

/** With only a model, there is only Classify. */
const available = () => (collection.health.database ? VIEWS : VIEWS.slice(0, 1));

function route() {
  const [, path, part = ""] = location.hash.split("/");
  return { view: available().find((view) => view.path === path) ?? VIEWS[0], part };
}

function showStatus() {
  const { health, total, labels } = collection;
  fill(
    status,
    health.updating && waiting(t("Updating the model…")),
    health.read_only && h("p", { class: "flag" }, t("Read-only")),
    total > 0 &&
      h(
        "p",
        {},
        t("{n} document{s}", { n: total }),
        h("br"),
        t("{n} label{s}", { n: labels.size }),
      ),
  );
}

function showMenu() {
  const { view: current } = route();
  document.title = `${t(current.name)} · sàng`;
  const link = (/** @type {View} */ view) =>
    h(
      "a",
      { href: `#/${view.path}`, "aria-current": view === current && "page" },
      icon(view.path),
      t(view.name),
    );
  fill(menu, ...available().map(link));
}

function showView() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  showMenu();
  load(main, async () => {
    await refresh();
    if (signal.aborted) return [];
    showMenu();
    showingWelcome = isEmpty();
    if (showingWelcome) return [welcome(signal)];
    const { view, part } = route();
    return [
      h("header", {}, h("h1", {}, t(view.name)), hint(t(view.purpose))),
      ...view.draw(signal, part),
    ];
  });
}

function showSwitches() {
  const other =
    document.documentElement.lang === "vi"
      ? { lang: "en", name: "English" }
      : { lang: "vi", name: "Tiếng Việt" };
  const translate = () => {
    switchLanguage();
    showSwitches();
    showView();
    switches.querySelector("button")?.focus();
  };
  fill(
    switches,
    button(other.name, translate, { class: "quiet", lang: other.lang }),
    button(icon("theme"), switchTheme, {
      class: "quiet",
      "aria-label": t("Light or dark"),
      title: t("Light or dark"),
    }),
  );
}

applyPreferences();
const brand = h(
  "a",
  { class: "brand", href: "#/classify" },
  h("img", { src: "/app/icon.svg", alt: "" }),
  "sàng",
);
document.body.append(h("header", { class: "side" }, brand, menu, status, switches), main);
events.addEventListener("status", showStatus);
events.addEventListener("change", () => {
  if (showingWelcome === isEmpty()) return;
  history.replaceState(null, "", "#/documents");
  showView();
});
addEventListener("hashchange", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showView();
  main.focus();
});
// A file dropped on a view that takes none must not replace the page.
for (const type of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
showSwitches();
showView();
