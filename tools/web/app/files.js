// Takes files and folders from a drop or a picker, and packs them into requests.
import { toast } from "./dialogs.js";
import { h } from "./dom.js";
import { button, messageOf } from "./widgets.js";

/** @typedef {{path: string, file: File}} Upload */

// Well under the server's limits, and small enough for progress to move.
const BATCH_FILES = 500;
const BATCH_BYTES = 16 << 20;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** A reader gives about a hundred at a time. @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat(2);
    found.push(
      await Promise.all(entries.filter(({ name }) => !name.startsWith(".")).map(filesUnder)),
    );
  }
}

/** One folder is the source, so its own name is no label. @param {Upload} upload */
const belowFolder = ({ path, file }) => ({ path: path.slice(path.indexOf("/") + 1), file });

/** @param {DataTransfer} transfer */
async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged from another program may not be on a disk.
  if (entries.length === 0) return [...transfer.files].map((file) => ({ path: file.name, file }));
  const uploads = (await Promise.all(entries.map(filesUnder))).flat();
  return entries.length === 1 ? uploads.map(belowFolder) : uploads;
}

/**
 * Lets files be dropped anywhere on the page, until `signal` ends it, and lights `zone` meanwhile.
 * @param {HTMLElement} zone
 * @param {(uploads: Upload[]) => void} take
 * @param {AbortSignal} signal
 */
export function acceptDrops(zone, take, signal) {
  const listen = (/** @type {"dragover" | "dragleave" | "drop"} */ type) =>
    document.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        zone.classList.toggle("dropping", type === "dragover");
        if (type !== "drop") return;
        dropped(event.dataTransfer).then(take, (error) =>
          toast(messageOf(error), { failed: true }),
        );
      },
      { signal },
    );
  listen("dragover");
  listen("dragleave");
  listen("drop");
}

/**
 * @param {string} text
 * @param {"files" | "folder"} kind
 * @param {(uploads: Upload[]) => void} take
 */
export function picker(text, kind, take) {
  const input = h("input", {
    type: "file",
    hidden: true,
    multiple: true,
    webkitdirectory: kind === "folder",
  });
  input.addEventListener("change", () => {
    take(
      [...(input.files ?? [])].map((file) =>
        belowFolder({ path: file.webkitRelativePath || file.name, file }),
      ),
    );
    input.value = "";
  });
  return h(
    "span",
    {},
    button(text, () => input.click(), { class: kind === "folder" && "primary" }),
    input,
  );
}

/** @param {Upload[]} uploads */
export function* batches(uploads) {
  /** @type {Upload[]} */
  let batch = [];
  let bytes = 0;
  for (const upload of uploads) {
    if (
      batch.length === BATCH_FILES ||
      (batch.length > 0 && bytes + upload.file.size > BATCH_BYTES)
    ) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(upload);
    bytes += upload.file.size;
  }
  if (batch.length > 0) yield batch;
}

/** @param {Upload[]} uploads */
export function formOf(uploads) {
  const form = new FormData();
  for (const { path, file } of uploads) form.append("file", file, path);
  return form;
}
