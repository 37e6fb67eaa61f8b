// Drives the built site as a student would. `make test-web` runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { memory, root, settled, startSite, visit } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** @type {Awaited<ReturnType<typeof startSite>>} */
let site;
/** @type {Page} Tests that need no fresh start share it. */
let page;

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: "pipe" });
const peel = (/** @type {string[]} */ ...args) => run(path.join(site.scratch, "peel"), ...args);
const photo = path.join(root, "assets/photos/cat.png");

before(async () => {
  site = await startSite();
  run("go", "build", "-tags", "ci,nodynamic", "-o", path.join(site.scratch, "peel"), ".");
  page = await site.open("");
});
after(() => site.close());

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
async function choose(page, opener, ...names) {
  await press(page, opener);
  for (const name of names) await page.getByRole("menuitem", { name, exact: true }).click();
}

/** @type {(page: Page, act: () => Promise<unknown>) => Promise<{name: string, content: Buffer}>} */
async function downloaded(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: file.suggestedFilename(), content: fs.readFileSync(await file.path()) };
}

/** @type {(page: Page, type: "drop" | "paste", name: string, content: Buffer) => Promise<void>} */
const handOver = (page, type, name, content) =>
  page.evaluate(
    ([type, name, base64]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, name, content.toString("base64")],
  );

/** @type {(page: Page, words: string | RegExp) => Promise<void>} */
async function expectMessage(page, words) {
  await page.getByRole("dialog").getByText(words).waitFor();
  await press(page, "OK");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** @type {(page: Page, name: string) => Promise<string>} */
async function computedFrom(page, name) {
  await page.locator("main").getByText(`Computed from ${name}`).waitFor({ state: "attached" });
  return settled(page);
}

/** @type {(page: Page, across: number, down: number) => Promise<[number, number]>} */
async function onStage(page, across, down) {
  const box = await page.locator("main canvas").boundingBox();
  assert.ok(box);
  return [box.x + across * box.width, box.y + down * box.height];
}

const textOf = (/** @type {Buffer} */ pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

const decimals = (/** @type {string} */ text) => text.match(/\d+\.\d+|\d+(?=%)/g) ?? [];

test("the first figure needs under 10 MB, and one photo", async (t) => {
  await settled(page, "overview");
  await page.locator(".controls canvas[width]").nth(2).waitFor();
  const bytes = site.served.reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`${(bytes / 1e6).toFixed(2)} MB`);
  assert.ok(bytes < 10e6);
  assert.equal(site.served.filter(({ file }) => file.includes("/photos/")).length, 1);
});

test("every page draws, with words for a screen reader, in under 500 MB", async (t) => {
  /** @type {{id: string, params: {name: string, choices?: string[]}[]}[]} */
  const lessons = JSON.parse(peel("list", "--json"));
  let count = 0;
  for (const { id, params } of lessons) {
    const pages = params.find(({ name }) => name === "page")?.choices ?? [undefined];
    for (const name of pages.toReversed()) {
      const answer = await visit(page, id, name);
      const question = await page.locator("main h1").textContent();
      assert.ok(answer && question !== "This view cannot be shown", `${id}/${name}: ${answer}`);
      assert.ok((await page.getByRole("list", { name: "Figures" }).getByRole("listitem").count()) > 0, `${id}/${name}`);
      count++;
    }
    await t.test(`${id} agrees with the command line`, () => agree(id, pages[0]));
  }
  const bytes = await memory(page);
  t.diagnostic(`${count} pages, ${Math.round(bytes / 1e6)} MB`);
  assert.ok(bytes < 500e6);
});

/**
 * Compares the numbers of the answer on show with those on the command line's page. Rounding differs
 * between processors, and learning magnifies that, so a lesson that learns may differ by 5%.
 * @param {string} lesson
 * @param {string | undefined} name of its page
 */
async function agree(lesson, name) {
  const out = path.join(site.scratch, lesson);
  peel("run", lesson, "--out", out, "--format", "svg", ...(name ? ["--set", `page=${name}`] : []));
  const [file] = fs.readdirSync(out).filter((file) => file.startsWith("page-"));
  const texts = fs.readFileSync(path.join(out, file), "utf8").matchAll(/<text[^>]*>(.*?)<\/text>/gs);
  const wanted = decimals([...texts].map(([, text]) => text.replace(/<[^>]*>/g, " ")).join(" "));
  const words = await page.locator("main h1, #answer").allTextContents();
  const learns = (await page.getByRole("slider", { name: "Replay" }).count()) > 0;
  decimals(words.join(" ")).forEach((got, i) => {
    const lastDigit = 10 ** -(got.split(".")[1]?.length ?? 0);
    const allowed = 1.01 * lastDigit + (learns ? 0.05 * Number(got) : 0);
    assert.ok(Math.abs(Number(got) - Number(wanted[i])) <= allowed, `${got} is not ${wanted[i]} in: ${words}`);
  });
}

test("a dropped photo gives the command line's numbers, in a download", async () => {
  await visit(page, "spectrum");
  await handOver(page, "drop", "my cat.png", fs.readFileSync(photo));
  const { alpha } = JSON.parse(peel("run", "spectrum", photo, "--json")).values;
  assert.ok((await computedFrom(page, "my cat.png")).includes(alpha.toFixed(2)));
  const pdf = await downloaded(page, () => choose(page, "Export", "Save as PDF…"));
  assert.match(pdf.name, /^spectrum-.*\.pdf$/);
  assert.equal(pdf.content.toString("latin1", 0, 5), "%PDF-");

  const csv = await downloaded(page, async () => {
    await page.mouse.click(...(await onStage(page, 0.8, 0.55)), { button: "right" });
    await page.getByRole("menuitem", { name: "Save Data as CSV…" }).click();
  });
  const out = path.join(site.scratch, "cat");
  peel("run", "spectrum", photo, "--out", out, "--format", "csv");
  const lastColumn = (/** @type {Buffer} */ file) =>
    String(file)
      .trim()
      .match(/[^,]+$/gm)
      ?.slice(1)
      .map(Number) ?? [];
  const wanted = lastColumn(fs.readFileSync(path.join(out, csv.name.replace("spectrum-", ""))));
  const got = lastColumn(csv.content);
  assert.ok(got.length > 10 && got.length === wanted.length);
  assert.ok(got.every((value, i) => Math.abs(value - wanted[i]) <= 1e-3 * Math.abs(wanted[i])));
  assert.doesNotMatch(page.url(), /cat/);
});

test("a report has the pages that are ticked", async () => {
  await choose(page, "Menu", "Write Report…");
  await page.getByRole("checkbox", { name: "Power law" }).waitFor(); // The menu is a dialog too.
  const ticked = page.getByRole("dialog").getByRole("checkbox", { checked: true });
  while ((await ticked.count()) > 0) await ticked.first().click();
  await page.getByRole("checkbox", { name: "Power law" }).check();
  const { content } = await downloaded(page, () => press(page, "OK"));
  assert.match(textOf(content), /my cat\.png.*spatial frequency/s);
  assert.doesNotMatch(textOf(content), /predictable/);
});

test("a pasted photo of the same name, and a picked folder, join the strip", async () => {
  await handOver(page, "paste", "my cat.png", fs.readFileSync(path.join(root, "assets/photos/dogs.png")));
  await page.getByRole("button", { name: "my cat.png" }).nth(1).waitFor();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Menu", "Open Folder…")]);
  await picker.setFiles(path.join(root, "assets/textures"));
  await page.getByRole("button", { name: "grass.png" }).waitFor();
  await computedFrom(page, "2 photos");
});

test("the browser decodes HEIC and AVIF as the desktop does", async () => {
  for (const [module, name] of [
    ["heic", "test8.heic"],
    ["avif", "test8.avif"],
    ["avif", "test10.avif"],
  ]) {
    const folder = run("go", "list", "-m", "-f", "{{.Dir}}", `github.com/gen2brain/${module}`).trim();
    const file = path.join(folder, "testdata", name);
    await handOver(page, "drop", name, fs.readFileSync(file));
    const { alpha } = JSON.parse(peel("run", "spectrum", file, "--json")).values;
    assert.ok((await computedFrom(page, name)).includes(alpha.toFixed(2)), name);
  }
});

test("a wrong link and an unreadable file are explained", async () => {
  for (const [link, cause] of [
    ["#lesson=sparce", "sparce"],
    ["#lesson=sparse&lambda=-4", "lambda"],
    ["#tour=nowhere.peel", "nowhere.peel"],
    [`#tour=${site.url}a.peel`, "not on this site"],
  ]) {
    await page.evaluate((link) => location.assign(link), link);
    await expectMessage(page, cause);
  }
  await handOver(page, "drop", "cut.png", fs.readFileSync(photo).subarray(0, 3000));
  await expectMessage(page, /cut\.png/);
});

test("a drag, a key and undo change the view, and its link opens it again", async () => {
  await press(page, "mountain");
  await visit(page, "spectrum");
  const whole = await computedFrom(page, "mountain");
  await page.mouse.move(...(await onStage(page, 0.08, 0.3)));
  await page.mouse.down();
  await page.mouse.move(...(await onStage(page, 0.22, 0.45)), { steps: 5 });
  await page.mouse.up();
  await page.waitForURL(/region=/);
  const part = await settled(page);
  assert.notEqual(part, whole);
  await choose(page, "Export", "Copy as Link");
  await page.waitForFunction(async () => (await navigator.clipboard.readText()).includes("region="));
  await page.reload();
  assert.equal(await settled(page, "spectrum"), part);

  await visit(page, "overview");
  const all = await settled(page);
  await page.getByRole("slider", { name: "Layers peeled" }).press("ArrowLeft");
  await page.waitForURL(/=3/);
  assert.notEqual(await settled(page), all);
  await page.keyboard.press("Control+z");
  await page.waitForURL((url) => !url.hash.includes("=3"));
  assert.equal(await settled(page), all);
});

test("a link presents a tour of the site, with its photo", async () => {
  const step = (/** @type {string} */ caption) =>
    `[[step]]\nlesson = "spectrum"\ncaption = "${caption}"\nphotos = ["pets/cat #1.png"]\n`;
  site.extra.set("/course/tours/week 1.peel", `version = 2\n${step("First")}${step("Second")}`);
  site.extra.set("/course/tours/pets/cat #1.png", fs.readFileSync(photo));
  await page.evaluate(() => location.assign("#tour=../../tours/week+1.peel&present=1"));
  await page.getByRole("heading", { name: "First" }).waitFor({ state: "attached" });
  await computedFrom(page, "cat #1.png");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("heading", { name: "Second" }).waitFor({ state: "attached" });
  await page.waitForURL(/present=2/);
  await page.keyboard.type("1\n");
  await page.waitForURL(/present=1/);
  await press(page, "Stop presenting");
  await page.getByRole("button", { name: "2. Second" }).waitFor();
});

test("answers and their photo survive a reload, and are handed in as a PDF", async () => {
  const step = (/** @type {string} */ ask) => `[[step]]\nlesson = "spectrum"\nask = "${ask}"\n`;
  site.extra.set("/course/hw.peel", `version = 2\n${step("Why?")}${step("And your own?")}`);
  const student = await site.open("#tour=../../hw.peel");
  const other = await student.context().newPage();
  await other.goto(`${site.url}#question=1`);
  await settled(other, "spectrum");
  await student.bringToFront();
  const answer = student.getByRole("textbox", { name: "Your answer" });
  await answer.pressSequentially("Edges, α ≈ 2");
  await press(student, "Next question");
  await student.waitForURL(/question=2/);
  await handOver(student, "drop", "mine.png", fs.readFileSync(photo));
  const mine = await computedFrom(student, "mine.png");
  await answer.fill("Steeper");
  await student.waitForFunction(() => Object.values(localStorage).join().includes("Steeper"));

  const twin = await student.context().newPage();
  await twin.goto(student.url());
  await twin.getByText("open in another tab").waitFor();
  await twin.close();

  // Another worksheet, in a tab that was already open, keeps a photo of the same name beside it.
  await handOver(other, "drop", "mine.png", fs.readFileSync(path.join(root, "assets/photos/dogs.png")));
  const others = await computedFrom(other, "mine.png");
  await other.waitForFunction(() => localStorage.length === 2);
  await other.reload();
  assert.equal(await computedFrom(other, "mine.png"), others);
  await choose(other, "Menu", "Homework", "Clear My Answers…");
  await press(other, "Yes");
  await other.waitForFunction(() => localStorage.length === 1);
  await other.close();

  await student.reload();
  assert.equal(await computedFrom(student, "mine.png"), mine);
  assert.equal(await answer.inputValue(), "Steeper");
  await student.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await press(student, "Hand In…");
  const pdf = await downloaded(student, () => press(student, "PDF"));
  assert.equal(pdf.name, "Ada - hw.pdf");
  const text = textOf(pdf.content);
  for (const words of ["Ada", "Edges, α ≈ 2", "Steeper", "mine.png"]) assert.ok(text.includes(words), words);
  await expectMessage(student, "to your instructor");

  await choose(student, "Menu", "Homework", "Clear My Answers…");
  await press(student, "Yes");
  await student.waitForFunction(() => localStorage.length === 0);
  const keptPhotos = () => student.evaluate(async () => (await caches.open((await caches.keys())[0])).keys());
  while ((await keptPhotos()).length > 0) await student.waitForTimeout(100);
  await student.context().close();
});

test("a finger moves a slider and scrolls the figures on a phone", async () => {
  const phone = await site.open("", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const all = await settled(phone);
  const screen = await phone.context().newCDPSession(phone);
  /** @type {(from: number[], to: number[]) => Promise<void>} */
  async function swipe([x0, y0], [x1, y1]) {
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x: x0 + ((x1 - x0) * step) / 8, y: y0 + ((y1 - y0) * step) / 8 }];
      await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const box = await phone.getByRole("slider", { name: "Layers peeled" }).boundingBox();
  assert.ok(box);
  await swipe([box.x + box.width - 8, box.y + box.height / 2], [box.x + box.width / 4, box.y + box.height / 2]);
  await phone.waitForURL(/=1/);
  assert.notEqual(await settled(phone), all);
  await swipe([200, 500], [200, 200]);
  await phone.locator("[data-scrolled]").waitFor();
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 390);

  await choose(phone, "Menu", "Homework", "Exercises");
  await phone.getByRole("textbox", { name: "Your answer" }).fill("The scene");
  await press(phone, "Figures");
  await phone.getByRole("button", { name: "Reset all" }).click({ trial: true });
  await press(phone, "Question");
  assert.equal(await phone.getByRole("textbox", { name: "Your answer" }).inputValue(), "The scene");
  await phone.context().close();
});

test("a site without its engine, and a device without the memory, say so", async () => {
  site.extra.set(`${site.folder}peel.wasm.gzip`, null);
  const broken = await site.open("");
  await broken.getByText("peel.wasm.gzip is missing").waitFor();
  await broken.context().close();
  site.extra.clear();

  const small = await startSite(["--js-flags=--wasm-max-mem-pages=800"]);
  try {
    await (await small.open("#lesson=sparse")).getByText("too little memory").waitFor();
  } finally {
    await small.close();
  }
});

test("the page asked only for files of its own site, sent nothing, and threw nothing", () => {
  const own = (/** @type {string} */ url) => url.startsWith(`${site.origin}/course/`);
  assert.ok(
    site.asked.some((url) => url.endsWith("peel.wasm.gzip")),
    "the worker's requests are not being seen",
  );
  assert.deepEqual(
    site.asked.filter((url) => !own(url) && !url.startsWith(`blob:${site.origin}`)),
    [],
  );
  assert.deepEqual(
    site.served.filter(({ method, file }) => method !== "GET" || /[?]|my cat/.test(file)),
    [],
  );
  assert.deepEqual(site.faults, []);
});
