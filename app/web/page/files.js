// Files in, by drop, picker, paste or camera; and files, text and sounds out. Nothing is uploaded.
import { post, send } from "./engine.js";

/** @import { Effects } from "../workspace.js" */

/** @param {unknown} error */
const complain = (error) => send("Complain", { Problem: error instanceof Error ? error.message : String(error) });

/**
 * @param {[string, File][]} files with their paths
 * @param {number} question is the one that they answer, or 0
 */
function hand(files, question = 0) {
  if (files.length > 0) post({ kind: "files", files, question });
}

/** @type {(file: File) => [string, File]} */
const named = (file) => [file.webkitRelativePath || file.name, file];

/** @type {HTMLInputElement} It is held here, or Safari may collect it while its dialog is open. */
let picker;

/**
 * Shows the system's dialog. Only a click or a key may ask for it.
 * @param {{multiple?: boolean, webkitdirectory?: boolean, accept?: string, capture?: string}} kind
 * @param {number} [question]
 */
export function pick(kind, question) {
  picker = Object.assign(document.createElement("input"), { type: "file" }, kind);
  picker.onchange = () => hand([...(picker.files ?? [])].map(named), question);
  picker.click();
}

export const pickFiles = () => pick({ multiple: true });
export const pickFolder = () => pick({ webkitdirectory: true });
export const takePhoto = () => pick({ accept: "image/*", capture: "environment" });

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    return [[entry.fullPath, file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesIn))));
  }
}

/** @param {DataTransfer} data */
async function take(data) {
  const files = [...data.files];
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (files.length === 0) return send("Paste", { Text: data.getData("text/uri-list") }); // It says what is wrong.
  if (!entries.some((entry) => entry.isDirectory)) return hand(files.map(named));
  const found = (await Promise.all(entries.map(filesIn))).flat();
  if (found.length === 0) throw new Error("the folder is empty");
  hand(found);
}

export function acceptFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || typing(event, event.dataTransfer)) return;
    event.preventDefault();
    take(event.dataTransfer).catch(complain);
  });
  document.addEventListener("paste", (event) => {
    if (event.clipboardData && !typing(event, event.clipboardData)) take(event.clipboardData).catch(complain);
  });
}

/** @type {(event: Event, data: DataTransfer) => boolean} */
const typing = ({ target }, data) =>
  data.files.length === 0 && target instanceof Element && target.matches("[type=text], textarea");

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(base64: string, type: string) => Blob} */
const blobOf = (base64, type) => new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], { type });

const player = new Audio();

/** @param {Effects} effects */
export async function copyAndPlay({ CopyText, CopyPNG, Play }) {
  try {
    if (CopyText) await navigator.clipboard.writeText(CopyText);
    if (CopyPNG) await navigator.clipboard.write([new ClipboardItem({ "image/png": blobOf(CopyPNG, "image/png") })]);
  } catch {
    complain(
      `The browser did not allow the copy. ${CopyText ? `Copy this instead: ${CopyText}` : "Save a PNG instead."}`,
    );
  }
  if (Play?.WAV) {
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(blobOf(Play.WAV, "audio/wav"));
    player.play().catch((error) => error.name !== "AbortError" && complain(error));
  }
}
