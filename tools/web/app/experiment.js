// The form that says what to evaluate: learners, their settings and a test mode.
import { div, fill, h } from "./dom.js";
import { t } from "./language.js";
import { translated } from "./preferences.js";
import { field, form, select, submit } from "./widgets.js";

/** Kept while the user looks at other views. */
const chosen = new Set(["auto"]);

function testMode() {
  const mode = select([
    ["folds", t("Cross-validation")],
    ["split", t("A held-out part")],
    ["on_train", t("The training documents")],
  ]);
  const folds = h("input", { type: "number", min: 2, max: 100, value: 5, required: true });
  const split = h("input", { type: "number", min: 1, max: 99, value: 70, required: true });
  const amount = div("");
  const show = () =>
    fill(
      amount,
      mode.value === "folds" && field(t("Folds"), folds),
      mode.value === "split" && field(t("Percent to train on"), split),
    );
  mode.addEventListener("change", show);
  show();
  return {
    fields: [field(t("Test on"), mode), amount],
    options: () => ({
      [mode.value]: { folds: folds.valueAsNumber, split: split.valueAsNumber }[mode.value] ?? true,
    }),
  };
}

/** @param {Learner} learner */
function learnerControls({ name, summary, settings }) {
  const box = h("input", { type: "checkbox", checked: chosen.has(name) });
  const inputs = settings.map((setting) =>
    h("input", { name: setting.name, placeholder: setting.default, title: setting.meaning }),
  );
  const group = h(
    "fieldset",
    { class: "row fields", hidden: !box.checked },
    h("legend", {}, h("strong", {}, name), `: ${translated(summary)}`),
    ...inputs.map((input) => field(input.name, input)),
  );
  box.addEventListener("change", () => {
    chosen[box.checked ? "add" : "delete"](name);
    group.hidden = !box.checked;
  });
  const set = () =>
    Object.fromEntries(
      inputs.map((input) => [input.name, input.value.trim()]).filter(([, value]) => value),
    );
  return { name, toggle: h("label", { title: translated(summary) }, box, name), group, set };
}

/**
 * @param {Learner[]} learners
 * @param {(requests: object[]) => unknown} run Takes a request for each learner that is chosen.
 */
export function experimentForm(learners, run) {
  const controls = learners.map(learnerControls);
  const mode = testMode();
  const tune = h("input", { type: "checkbox", checked: true });
  const start = () => {
    if (chosen.size === 0) throw new Error(t("Choose at least one learner."));
    const common = { ...mode.options(), no_tune: !tune.checked, predictions: true };
    return run(
      controls
        .filter(({ name }) => chosen.has(name))
        .map(({ name, set }) => ({ ...common, learner: name, set: set() })),
    );
  };
  return form(
    "stack",
    start,
    h(
      "fieldset",
      { class: "toggles" },
      h("legend", {}, t("Learners")),
      ...controls.map(({ toggle }) => toggle),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("Settings")),
      div("stack", ...controls.map(({ group }) => group)),
    ),
    div(
      "row fields",
      ...mode.fields,
      h("label", { class: "check" }, tune, t("Tune the settings")),
      div("grow"),
      submit(t("Evaluate")),
    ),
  );
}
