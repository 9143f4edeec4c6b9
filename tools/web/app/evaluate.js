// The Evaluate view: starts evaluations, follows them, and keeps their results.
import { get, post } from "./api.js";
import { lacksLabels, needsLabels } from "./beginning.js";
import { div, fill, h } from "./dom.js";
import { experimentForm } from "./experiment.js";
import { cancel, finished, isActive } from "./jobs.js";
import { t } from "./language.js";
import { translated } from "./preferences.js";
import { runsView } from "./runs.js";
import { treeView } from "./tree.js";
import { button, empty, load, messageOf, tabs } from "./widgets.js";

/** Latest first. Kept while the user looks at other views. @type {import("./runs.js").Run[]} */
const runs = [];
/** @type {Set<Job["id"]>} */
const followed = new Set();
const progress = div("stack");
const output = div("stack");

const showRuns = () =>
  fill(
    output,
    ...(runs.length > 0
      ? runsView(runs)
      : [
          empty(
            "evaluate",
            t("How far can you trust it?"),
            t(
              "Each learner is tested on labeled documents that it has not seen. Your model stays as it is.",
            ),
          ),
        ]),
  );

/** @param {Job} job */
async function follow(job) {
  followed.add(job.id);
  const stage = h("span", { class: "sentence" });
  const bar = h("progress", { "aria-label": t("Evaluate") });
  const row = div(
    "job",
    h("strong", {}, job.options.learner),
    stage,
    bar,
    button(t("Cancel"), () => cancel(job)),
  );
  if (isActive(job)) progress.append(row);
  try {
    const { results = [] } = await finished(job, ({ state, progress: now }) => {
      stage.textContent = state === "waiting" ? t("waiting") : translated(now?.stage ?? "");
      if (now?.total) bar.value = now.done / now.total;
      else bar.removeAttribute("value");
    });
    for (const evaluation of results)
      runs.unshift({ number: runs.length + 1, options: job.options, evaluation });
    row.remove();
    if (results.length > 0) showRuns();
  } catch (error) {
    row.className = "note warning row spread";
    row.role = "alert";
    fill(
      row,
      h("p", {}, `${job.options.learner}: ${messageOf(error)}`),
      button(t("Close"), () => row.remove()),
    );
  }
}

/** Takes up the runs that the server remembers from before this page was loaded. */
async function recall() {
  /** @type {List<Job>} */
  const { results } = await get("jobs");
  const wanted = results.filter(
    (job) => job.command === "eval" && job.options.predictions && !followed.has(job.id),
  );
  for (const job of wanted.sort((a, b) => Number(a.id) - Number(b.id))) {
    if (job.state === "done") await follow(job);
    else if (isActive(job)) follow(job);
  }
}

/** @param {object[]} requests */
async function start(requests) {
  for (const request of requests) follow(await post("eval", request));
}

const experiments = () =>
  load(div("stack"), async () => {
    /** @type {[List<Learner>, void]} */
    const [learners] = await Promise.all([get("learners"), recall()]);
    showRuns();
    return [
      h("section", { class: "stack" }, experimentForm(learners.results, start), progress),
      output,
    ];
  });

/** @type {(signal: AbortSignal, part: string) => Node[]} */
export function evaluateView(_signal, part) {
  if (lacksLabels()) return [needsLabels()];
  return tabs("evaluate", part, [
    { path: "", name: t("Runs"), view: experiments },
    { path: "tree", name: t("Decision tree"), view: treeView },
  ]);
}
