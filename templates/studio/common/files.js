// Files that are dropped or chosen, and putting them in the studio's folder.

import { ask, facts } from "./api.js";
import { notify } from "./notice.js";

/** @import { Dropped } from "./types.js" */

/** Loose files get a folder, so that a book or a site of them has no drafts or lists in it. */
export const LOOSE_FILES = "puzzles";

/** @param {string} path */
const isHidden = (path) => /(^|\/)(\.|~\$|__MACOSX\/)/.test(path);

/** @param {Iterable<File>} files */
const withPaths = (files) =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** @param {(files: Dropped[]) => unknown} onDrop */
export function listenForDrops(onDrop) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const showDragging = (/** @type {boolean} */ is) =>
    document.body.classList.toggle("dragging", is);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDragging(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showDragging(false));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    showDragging(false);
    const found = [...event.dataTransfer.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesUnder(entry) : withPaths(file ? [file] : []);
    });
    const files = (await Promise.all(found)).flat().filter(({ path }) => !isHidden(path));
    if (files.length > 0) onDrop(files);
  });
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Dropped[]>}
 */
async function filesUnder(entry) {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const read = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => read.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Dropped[][]} */
  const found = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesUnder))));
  }
}

/**
 * Opens the browser's own dialog.
 * @param {(files: Dropped[]) => unknown} onChoice
 * @param {{multiple?: boolean, webkitdirectory?: boolean}} [kind]
 */
export function chooseFiles(onChoice, kind = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file" }, kind);
  input.addEventListener("change", () => {
    const files = withPaths(input.files ?? []).filter(({ path }) => !isHidden(path));
    if (files.length > 0) onChoice(files);
  });
  input.click();
}

/**
 * Of a file that is past the limit, only enough is sent for the server to refuse it.
 * @param {File} file
 * @param {string} name
 * @param {boolean} [isList]
 * @returns {Promise<string>} The name that it has in the folder.
 */
export async function upload(file, name, isList = false) {
  const limit = isList || /\.zip$/i.test(name) ? facts.mostListBytes : facts.mostFileBytes;
  const query = new URLSearchParams(isList ? { name, list: "" } : { name });
  return (await ask("PUT", `files?${query}`, file.slice(0, limit + 1))).name;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} As in `upload`, one that is past the limit is cut short.
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, facts.mostFileBytes + 1));
  });
}

/** @param {string} name */
export async function removeFile(name) {
  const moved = await ask("DELETE", `files?${new URLSearchParams({ name })}`);
  notify(`It was moved to ${moved.name}.`);
}
