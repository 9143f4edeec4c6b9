// The Label view, and its three tabs.
import { readOnly } from "./beginning.js";
import { canChange } from "./collection.js";
import { duplicatesView, errorsView } from "./findings.js";
import { t } from "./language.js";
import { queueView } from "./queue.js";
import { tabs } from "./widgets.js";

/** @type {(signal: AbortSignal, part: string) => Node[]} */
export const labelView = (signal, part) =>
  tabs("label", part, [
    { path: "", name: t("Queue"), view: () => (canChange() ? queueView(signal) : readOnly()) },
    { path: "errors", name: t("Likely errors"), view: errorsView },
    { path: "duplicates", name: t("Duplicates"), view: duplicatesView },
  ]);
