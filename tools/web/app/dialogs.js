// What appears over a view: questions, and word of what has just happened.
import { div, h } from "./dom.js";
import { t } from "./language.js";

const TOAST_MS = 10_000; // Time to read it and reach for Undo.

/** Shows a dialog, and takes it away when it closes. @param {HTMLDialogElement} dialog */
export function showModal(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {{title: string, text: string, action: string, input?: import("./dom.js").Properties}} question
 * @returns {Promise<string | null>} What was typed, if anything was asked for; null if cancelled.
 */
export function ask({ title, text, action, input }) {
  const field = input && h("input", { required: true, ...input });
  const accept = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.close("accepted");
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "question", "aria-label": title },
    h(
      "form",
      { class: "stack", onsubmit: accept },
      h("h2", {}, title),
      h("p", { class: "hint" }, text),
      field,
      div(
        "row end",
        h("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
        h("button", { class: "primary" }, action),
      ),
    ),
  );
  showModal(dialog);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? (field?.value.trim() ?? "") : null),
    ),
  );
}

export const dismissToast = () => document.querySelector(".toast")?.remove();

/**
 * Replaces the last one, so that an Undo on show is always that of the latest change.
 * @param {string} message
 * @param {{failed?: boolean, action?: Node}} options
 */
export function toast(message, { failed = false, action } = {}) {
  dismissToast();
  const node = h(
    "div",
    { class: failed ? "toast failed" : "toast", role: failed ? "alert" : "status" },
    h("span", { class: "sentence" }, message),
    action,
  );
  // Everything outside an open dialog is inert.
  (document.querySelector("dialog[open]") ?? document.body).append(node);
  setTimeout(() => node.remove(), TOAST_MS);
}
