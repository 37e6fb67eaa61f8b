// Serves the built site from a sub-folder on localhost, and opens it in Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = path.resolve(import.meta.dirname, "../../..");
const built = path.join(root, "fyne-cross/dist/web");
const folder = "/course/week 1/peel/";

/** @type {Record<string, string>} As on a plain server, nothing is compressed and .wasm is unknown. */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @param {string[]} flags more of Chromium's */
export async function startSite(flags = []) {
  /** @type {Map<string, string | Buffer | null>} Files to add, by their paths on the server. null hides one. */
  const extra = new Map();
  /** @type {{method: string, file: string, bytes: number}[]} */
  const served = [];
  const server = http.createServer((request, response) => {
    const file = decodeURIComponent(request.url ?? "").replace(/\/$/, "/index.html");
    const onDisk = path.join(built, path.posix.relative(folder, file));
    const isBuilt = file.startsWith(folder) && !extra.has(file) && fs.existsSync(onDisk);
    const content = isBuilt ? fs.readFileSync(onDisk) : extra.get(file);
    served.push({ method: request.method ?? "", file, bytes: content?.length ?? 0 });
    response.statusCode = content ? 200 : 404;
    response.setHeader("Content-Type", types[path.extname(file)] ?? "application/octet-stream");
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  const browser = await chromium.launch({
    executablePath: process.env.PEEL_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      ...flags,
    ],
  });
  /** @type {string[]} Every address that any page or worker has asked for. */
  const asked = [];
  /** @type {string[]} */
  const faults = [];
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "peel-web-"));
  const url = origin + encodeURI(folder);

  /**
   * @param {string} address
   * @param {BrowserContextOptions} [options]
   */
  async function open(address, options) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, permissions, ...options });
    context.setDefaultTimeout(120_000);
    context.on("request", (request) => asked.push(request.url()));
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    const page = await context.newPage();
    await page.goto(url + address);
    return page;
  }

  async function close() {
    await browser.close();
    server.close();
    fs.rmSync(scratch, { recursive: true });
  }

  return { browser, open, close, origin, url, folder, extra, served, asked, faults, scratch };
}

/**
 * Waits for a finished picture, and returns its answer.
 * @param {Page} page
 * @param {string} [subject] LESSON/PAGE, or the start of that
 */
export async function settled(page, subject) {
  await page.locator(`main[aria-busy=false]${subject ? `[data-page^="${subject}"]` : ""}`).waitFor();
  return (await page.locator("#answer").textContent()) ?? "";
}

/**
 * Follows a link within the page, and returns the answer there.
 * @param {Page} page
 * @param {string} lesson
 * @param {string} [id] of one of its pages
 */
export async function visit(page, lesson, id) {
  await page.evaluate((hash) => location.assign(hash), `#lesson=${lesson}${id ? `&page=${id}` : ""}`);
  return settled(page, `${lesson}/${id ?? ""}`);
}

/**
 * The size of the engine's memory, which never shrinks.
 * @param {Page} page
 * @returns {Promise<number>}
 */
export const memory = (page) =>
  page.workers()[0].evaluate(() => Reflect.get(globalThis, "peelMemory").buffer.byteLength);
