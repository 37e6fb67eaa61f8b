// The Web Worker. It loads the engine, which is Go, and offers it what only a browser can do.
import "./wasm_exec.js";
import { linkLoops } from "./link.js";
import { claim, keepFiles, keptFiles, release } from "./storage.js";

/** @typedef {import("./engine.js").FromWorker} FromWorker */
/** @typedef {import("./engine.js").ToWorker} ToWorker */

/** @param {FromWorker} message */
function post(message) {
  const transfer = message.kind === "view" ? message.pictures.map((picture) => picture.pixels.buffer) : [];
  postMessage(message, { transfer });
}

/**
 * Every request is made here. The browser refuses any that would leave the site, even by a redirect.
 * @param {string} address
 * @param {RequestCache} cache
 */
async function request(address, cache = "default") {
  const response = await fetch(address, { mode: "same-origin", cache });
  if (!response.ok && response.status !== 404) throw new Error(`the server answered ${response.status}`);
  return response.ok ? response : null;
}

/** @param {string} name */
async function required(name) {
  const response = await request(name, "no-cache"); // The parts of the engine must be of one release.
  if (!response?.body) throw new Error(`${name} is missing from the site`);
  return { body: response.body, size: Number(response.headers.get("Content-Length")) };
}

/**
 * @param {string} name
 * @param {(fraction: number) => void} [progress]
 */
async function compile(name, progress) {
  const { body, size } = await required(`${name}.wasm.gzip`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      arrived += chunk.length;
      if (size) progress?.(arrived / size);
      out.enqueue(chunk);
    },
  });
  const code = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Remembers what a function gives for each name, unless it fails.
 * @template T
 * @param {(name: string) => Promise<T>} make
 */
function remembered(make) {
  /** @type {Map<string, Promise<T>>} */
  const made = new Map();
  return (/** @type {string} */ name) => {
    const result = made.get(name) ?? make(name);
    made.set(name, result);
    result.catch(() => made.delete(name));
    return result;
  };
}

const engine = compile("peel", (fraction) => post({ kind: "loading", fraction }));
engine.catch(() => {}); // Running it says why.

const compiledDecoder = remembered(compile);

/**
 * Returns a fresh instance of an image decoder. It has no system to call.
 * @param {string} name
 */
async function decoder(name) {
  const badFile = 8;
  const system = new Proxy({}, { get: (_, call) => () => (String(call).startsWith("environ") ? 0 : badFile) });
  const instance = await WebAssembly.instantiate(await compiledDecoder(name), { wasi_snapshot_preview1: system });
  return instance.exports;
}

/** @param {Extract<ToWorker, {kind: "start"}>} start */
async function run({ page, kept }) {
  const go = new Go();
  let lastWords = "";
  Object.assign(Reflect.get(globalThis, "fs"), {
    writeSync(/** @type {number} */ _, /** @type {Uint8Array} */ text) {
      lastWords = (lastWords + new TextDecoder().decode(text)).slice(0, 4000);
      return text.length;
    },
  });
  go.exit = () => post({ kind: "stopped", cause: lastWords });
  const host = {
    page,
    kept,
    keptFiles: await keptFiles(),
    keepFiles,
    claim,
    release,
    post,
    decoder,
    fetch: remembered(async (address) => (await request(address, "no-cache"))?.blob() ?? null),
    listen,
  };
  Object.assign(globalThis, { peelHost: host });
  const linked = linkLoops(
    async (name) => new Response((await required(name)).body).arrayBuffer(),
    go.importObject,
    async (imports) => WebAssembly.instantiate(await engine, imports),
  );
  const [program] = await Promise.all([linked, engine]);
  Object.assign(globalThis, { peelMemory: program.exports.mem });
  await go.run(program);
}

/**
 * The engine calls this when it is ready.
 * @param {(envelope: string) => void} send
 * @param {(files: [string, File][]) => string[]} receive
 * @param {(name: string, text: string | null, files: unknown) => void} follow
 */
function listen(send, receive, follow) {
  let followed = Promise.resolve();
  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if (data.kind === "intent") send(JSON.stringify(data.envelope));
    if (data.kind === "kept") followed = followed.then(keptFiles).then((files) => follow(data.name, data.text, files));
    if (data.kind === "files") {
      const Paths = receive(data.files);
      const answer = { Intent: "Answer", With: { Question: data.question, Text: Paths[0], Paths } };
      send(JSON.stringify(data.question ? answer : { Intent: "Drop", With: { Paths } }));
    }
  };
  post({ kind: "ready" });
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") run(data).catch((error) => post({ kind: "stopped", cause: String(error) }));
};
