// Adds files to the database. It goes on while the user looks at another view.
import { ApiError, post } from "./api.js";
import { changed, labelInput } from "./collection.js";
import { toast } from "./dialogs.js";
import { div, fill, h, icon } from "./dom.js";
import { acceptDrops, batches, formOf, picker } from "./files.js";
import { t } from "./language.js";
import { button, hint, messageOf, notes, skipped } from "./widgets.js";

/** @import {Upload} from "./files.js" */

const MOST_BYTES = 64 << 20; // The server's limit, past which it hangs up with no answer to show.

/** The progress, and then the outcome, of the last upload. */
export const indexingStatus = h("div", { class: "stack", role: "status" });
let running = false;

/** @type {(batch: Upload[], label: string) => Promise<Partial<IndexReport>>} */
async function send(batch, label) {
  const refused = (/** @type {string} */ cause) => ({
    skips: batch.map(({ path }) => ({ input: path, cause })),
  });
  if (batch[0].file.size >= MOST_BYTES) return refused(t("over 64 MiB; use “sang index” for it"));
  try {
    return await post(
      label ? `documents?${new URLSearchParams({ label })}` : "documents",
      formOf(batch),
    );
  } catch (error) {
    // These are faults of the files, so the other batches may yet be good.
    if (error instanceof ApiError && [413, 422].includes(error.status))
      return refused(error.message);
    throw error;
  }
}

/** @type {(reports: Partial<IndexReport>[], failure: string) => HTMLElement} */
function outcome(reports, failure) {
  const sum = (/** @type {"added" | "updated" | "unchanged" | "passed_over"} */ key) =>
    reports.reduce((total, report) => total + (report[key] ?? 0), 0);
  const parts = [
    t("Added {n} document{s}.", { n: sum("added") }),
    sum("updated") > 0 && t("{n} updated.", { n: sum("updated") }),
    sum("unchanged") > 0 && t("{n} already here.", { n: sum("unchanged") }),
    sum("passed_over") > 0 && t("{n} passed over, such as images.", { n: sum("passed_over") }),
  ];
  return h(
    "section",
    { class: "stack" },
    div(
      "row spread",
      h("strong", {}, parts.filter(Boolean).join(" ")),
      button(t("Close"), () => fill(indexingStatus)),
    ),
    failure && h("p", { class: "note warning sentence", role: "alert" }, failure),
    notes([...new Set(reports.flatMap((report) => report.notes ?? []))]),
    skipped(reports.flatMap((report) => report.skips ?? [])),
  );
}

/** @type {(uploads: Upload[], label: string) => Promise<void>} */
async function index(uploads, label) {
  if (running) return toast(t("Wait for the files that are being added."), { failed: true });
  running = true;
  let stopped = false;
  const count = h("strong");
  const bar = h("progress", { max: uploads.length, value: 0, "aria-label": t("Add documents") });
  const stop = button(t("Stop"), () => (stopped = true));
  fill(indexingStatus, h("section", { class: "stack" }, div("row spread", count, stop), bar));
  const reports = [];
  let failure = "";
  try {
    for (const batch of batches(uploads)) {
      if (stopped) break;
      count.textContent = t("Reading files: {done} of {n}", { done: bar.value, n: uploads.length });
      reports.push(await send(batch, label));
      bar.value += batch.length;
    }
  } catch (error) {
    failure = messageOf(error);
  }
  await changed().catch((error) => (failure ||= messageOf(error)));
  running = false;
  fill(indexingStatus, outcome(reports, failure));
}

/** @param {AbortSignal} signal */
export function dropZone(signal) {
  const label = labelInput({
    placeholder: t("One label for all (optional)"),
    "aria-label": t("One label for all (optional)"),
  });
  const take = (/** @type {Upload[]} */ uploads) => index(uploads, label.input.value.trim());
  const zone = div(
    "drop-zone",
    icon("upload"),
    div(
      "grow",
      h("h2", {}, t("Drop a folder here")),
      hint(t("Each subfolder becomes a label. HTML, text, PDF, Word, CSV and zip files are read.")),
    ),
    div(
      "row",
      label.box,
      picker(t("Choose files"), "files", take),
      picker(t("Choose a folder"), "folder", take),
    ),
  );
  acceptDrops(zone, take, signal);
  return zone;
}
