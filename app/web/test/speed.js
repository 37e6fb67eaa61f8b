// Measures the built site in Chromium, on Linux: node app/web/test/speed.js [PHOTO ...]
// Times are the CPU time of the engine's thread, so other work on the machine adds little.
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { memory, settled, startSite, visit } from "./harness.js";

const site = await startSite();
const system = await site.browser.newBrowserCDPSession();

/** @param {string} name the start of a thread's */
async function milliseconds(name) {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const threads = processInfo
    .filter(({ type }) => type === "renderer")
    .flatMap(({ id }) => fs.readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`));
  const named = threads.filter((thread) => fs.readFileSync(`${thread}/comm`, "utf8").startsWith(name));
  return (
    named.reduce((sum, thread) => sum + Number.parseInt(fs.readFileSync(`${thread}/schedstat`, "utf8"), 10), 0) / 1e6
  );
}

/** @type {(what: string, times: number, act: () => Promise<unknown>) => Promise<void>} */
async function measure(what, times, act) {
  const before = await milliseconds("DedicatedWorker");
  for (let time = 0; time < times; time++) await act();
  const each = ((await milliseconds("DedicatedWorker")) - before) / times;
  console.log(`${what.padEnd(44)}${each.toFixed(0).padStart(6)} ms`);
}

for (const deviceScaleFactor of [1, 2]) {
  console.log(`1280×800 at density ${deviceScaleFactor}`);
  const page = await site.open("", { viewport: { width: 1280, height: 800 }, deviceScaleFactor });
  await measure("start, to the first figure", 1, () => settled(page));
  const nudge = async () => {
    const answer = await page.locator("main").textContent();
    const slider = page.locator(".side [type=range]").first();
    await slider.press(Number(await slider.inputValue()) > 0.5 ? "ArrowLeft" : "ArrowRight");
    await page.waitForFunction((old) => document.querySelector("main")?.textContent !== old, answer);
    await settled(page);
  };
  await page.locator(".controls canvas[width]").nth(2).waitFor();
  await measure("overview: a step of its slider", 10, nudge);
  await measure("correlation", 1, () => visit(page, "correlation"));
  await measure("correlation: a step of its slider", 10, nudge);
  await measure("pca, with fetching and reading any photos", 1, () => visit(page, "pca"));
  for (const lesson of ["ica", "sparse", "denoise"]) await measure(lesson, 1, () => visit(page, lesson));
  await measure("spectrum", 1, () => visit(page, "spectrum"));
  for (const photo of deviceScaleFactor === 1 ? process.argv.slice(2) : []) {
    await measure(`open ${path.basename(photo)}`, 1, async () => {
      const open = page.getByRole("button", { name: "Open photos" });
      const [picker] = await Promise.all([page.waitForEvent("filechooser"), open.click()]);
      await picker.setFiles(photo);
      await page.getByText(`Computed from ${path.basename(photo)}`).waitFor({ state: "attached" });
    });
  }
  const fused = await page.evaluate(async () => WebAssembly.validate(await (await fetch("fused.wasm")).arrayBuffer()));
  console.log(`memory ${Math.round((await memory(page)) / 1e6)} MB; fused multiply-add: ${fused}`);
  await page.context().close();
}
await site.close();
