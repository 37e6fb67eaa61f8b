// Times the built site in Chromium, from an action to its finished picture: node app/web/test/speed.js [PHOTO ...]
import path from "node:path";
import process from "node:process";
import { memory, startSite } from "./harness.js";

/** @import { Page } from "playwright-core" */

const site = await startSite();
const viewport = { width: 1280, height: 800 };

/** @type {(what: string, milliseconds: number) => void} */
const print = (what, milliseconds) => console.log(`${what.padEnd(44)}${milliseconds.toFixed(0).padStart(6)} ms`);

/**
 * Returns the page's clock at the first frame with a finished picture of a lesson, with some words under it.
 * @type {(page: Page, lesson: string, words?: string) => Promise<number>}
 */
async function finished(page, lesson, words = "") {
  const clock = await page.waitForFunction(
    ([selector, words]) => document.querySelector(selector)?.textContent.includes(words) && performance.now(),
    [`main[aria-busy=false][data-page^="${lesson}/"]`, words],
  );
  return Number(await clock.jsonValue());
}

/** @param {Page} page */
const now = (page) => page.evaluate(() => performance.now());

/** @type {(page: Page, lesson: string) => Promise<void>} */
async function visit(page, lesson) {
  const start = await now(page);
  await page.evaluate((hash) => location.assign(hash), `#lesson=${lesson}`);
  print(lesson, (await finished(page, lesson)) - start);
}

/**
 * Drags the first slider to and fro, and returns the median time from a move to the next picture's being put up.
 * @param {Page} page
 */
const drag = (page) =>
  page
    .locator(".side [type=range]")
    .first()
    .evaluate(async (/** @type {HTMLInputElement} */ slider) => {
      const stage = /** @type {HTMLCanvasElement} */ (document.querySelector("main canvas")).getContext("2d");
      const paint = CanvasRenderingContext2D.prototype.putImageData;
      const times = [];
      slider.dispatchEvent(new PointerEvent("pointerdown"));
      for (let move = 0; move < 21; move++) {
        const start = performance.now();
        await new Promise((painted) => {
          const putImageData = (/** @type {ImageData} */ picture) =>
            painted(paint.call(stage, picture, 0, 0, 0, 0, picture.width, picture.height));
          Object.assign(stage ?? {}, { putImageData });
          slider.valueAsNumber = [0.25, 0.5, 0.75][move % 3];
          slider.dispatchEvent(new Event("input"));
        });
        times.push(performance.now() - start);
      }
      slider.dispatchEvent(new PointerEvent("pointerup"));
      return times.sort((a, b) => a - b)[10];
    });

const linked = await site.open("#lesson=ica", { viewport });
print("a link to ica, with nothing cached", await finished(linked, "ica"));
await linked.context().close();

const page = await site.open("", { viewport });
print("the first figure, with nothing cached", await finished(page, "overview"));
await page.locator(".controls canvas[width]").nth(2).waitFor();
print("a move of its slider", await drag(page));
await visit(page, "correlation");
print("a move of its slider", await drag(page));
for (const lesson of ["pca", "ica", "sparse", "denoise", "compress", "texture", "spectrum"]) await visit(page, lesson);
for (const photo of process.argv.slice(2)) {
  const open = page.getByRole("button", { name: "Open photos" });
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), open.click()]);
  const start = await now(page);
  await picker.setFiles(photo);
  print(path.basename(photo), (await finished(page, "spectrum", `Computed from ${path.basename(photo)}`)) - start);
}
console.log(`memory ${Math.round((await memory(page)) / 1e6)} MB`);
await site.close();
