// The page's end of the line to the worker: intents go out, and the view comes back in parts.

/** @import { Envelope, Intents, View } from "../workspace.js" */
/**
 * @typedef {{id: number, width: number, pixels: Uint8Array<ArrayBuffer>}} Picture
 * @typedef {{kind: "view", parts: [keyof View, string][], pictures: Picture[]}
 *   | {kind: "loading", fraction: number}
 *   | {kind: "ready"}
 *   | {kind: "stopped", cause: string}
 *   | {kind: "download", name: string, content: Uint8Array<ArrayBuffer>}
 *   | {kind: "keep", name: string, text: string | null}} FromWorker
 * @typedef {{kind: "start", page: string, kept: [string, string][]}
 *   | {kind: "intent", envelope: Envelope}
 *   | {kind: "kept", name: string, text: string | null}
 *   | {kind: "files", files: [string, File][], question: number}} ToWorker
 */

const worker = new Worker("worker.js", { type: "module" });

/** @type {Promise<ErrorEvent>} It may fail before the page is ready to say so. */
const failed = new Promise((fail) => worker.addEventListener("error", fail));

/** The newest view. It is whole once the first has arrived. */
export const view = /** @type {View} */ ({});

/** @type {Map<string, Map<number, ImageData>>} The pictures that each part holds. */
const held = new Map();

/** @param {ToWorker} message */
export function post(message) {
  worker.postMessage(message);
}

/**
 * @template {keyof Intents} Name
 * @param {Name} name
 * @param {Intents[Name]} [fields]
 * @returns {Envelope}
 */
export function intent(name, fields) {
  return { Intent: name, With: fields };
}

/**
 * @template {keyof Intents} Name
 * @param {Name} name
 * @param {Intents[Name]} [fields]
 */
export function send(name, fields) {
  post({ kind: "intent", envelope: intent(name, fields) });
}

/**
 * Returns a handler that sends an intent.
 * @template {keyof Intents} Name
 * @param {Name} name
 * @param {Intents[Name]} [fields]
 */
export function sends(name, fields) {
  return () => send(name, fields);
}

/** @param {Extract<FromWorker, {kind: "view"}>} changes */
function absorb({ parts, pictures }) {
  const fresh = new Map(pictures.map((p) => [p.id, new ImageData(new Uint8ClampedArray(p.pixels.buffer), p.width)]));
  for (const [name, json] of parts) {
    const before = held.get(name);
    const now = new Map();
    held.set(name, now);
    const part = JSON.parse(json, (_, value) => {
      if (typeof value?.Picture !== "number") return value;
      now.set(value.Picture, fresh.get(value.Picture) ?? before?.get(value.Picture));
      return now.get(value.Picture);
    });
    Object.assign(view, { [name]: part });
  }
}

/**
 * Starts the engine. A view has been absorbed by the time its message is passed on.
 * @param {[string, string][]} kept the store's entries
 * @param {(message: FromWorker) => void} receive
 */
export function start(kept, receive) {
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if (data.kind === "view") absorb(data);
    receive(data);
  };
  failed.then((event) => receive({ kind: "stopped", cause: event.message ?? "worker.js could not be loaded" }));
  post({ kind: "start", page: location.href.split("#")[0], kept });
}
