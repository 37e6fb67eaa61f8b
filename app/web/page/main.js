// Peel's page. It shows the views of the engine in the worker, and sends it what the user does.
import { pressKey } from "./commands.js";
import { scrollTo } from "./controls.js";
import { desk } from "./desk.js";
import { h, refresh, render } from "./dom.js";
import { send, start, view } from "./engine.js";
import { acceptFiles, copyAndPlay, download } from "./files.js";
import { keep, readKept, theme } from "./kept.js";
import { openMenu } from "./menu.js";
import { reportSizes } from "./surface.js";

const byID = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

let stopped = false;
let scheduled = false;
/** The thumbnail to scroll to, once it is there. */
let reveal = "";

function draw() {
  scheduled = false;
  document.documentElement.dataset.theme = view.Presentation ? "light" : theme();
  if (stopped || !view.Stage) return;
  document.title = view.Title;
  render(byID("peel"), [desk(view)]);
  byID("splash").hidden = true;
  if (reveal) scrollTo(document.querySelector(`[data-photo="${CSS.escape(reveal)}"]`));
  reveal = "";
  reportSizes();
}

let addressTimer = 0;

/** Safari fails a page that changes its address often, so a drag's is written when it rests. */
function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, "", `#${view.Address}`), 300);
}

/** @param {string} link */
function openAddress(link) {
  clearTimeout(addressTimer);
  send("OpenAddress", { Address: new URL(link).hash });
}

let presenting = false;

/** Presenting also works where the browser refuses the full screen, as it does for a link. */
function followPresentation() {
  if (presenting === !!view.Presentation) return;
  presenting = !presenting;
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {string[]} changed the names of the view's parts */
function show(changed) {
  if (changed.includes("Address")) writeAddress();
  if (changed.includes("Effects")) {
    if (view.Effects.Menu.length > 0) openMenu(view.Effects.Menu);
    reveal = view.Effects.Reveal || reveal;
    if (view.Effects.RaiseStage) send("CloseComparison"); // It covers the stage.
    copyAndPlay(view.Effects);
  }
  followPresentation();
  refresh();
}

/** @param {string} cause */
function stop(cause) {
  if (stopped) return;
  stopped = true;
  let advice = view.Stage
    ? "Peel has stopped. Reload the page to go on."
    : "Peel could not start. It needs a connection to this site, and a browser from 2023 or later.";
  if (/out of memory|allocat/i.test(cause)) {
    advice = "This device has too little memory for that. Close other tabs, or use fewer or smaller photos.";
  }
  byID("news").textContent = advice;
  byID("loading").hidden = true;
  byID("splash").hidden = false;
  const reload = h("button.suggested", { onclick: () => location.reload() }, "Reload");
  render(byID("advice"), [h("small", {}, cause.split("\n")[0]), reload]);
  render(byID("peel"), []);
}

addEventListener("refresh", () => {
  if (!scheduled) requestAnimationFrame(draw);
  scheduled = true;
});
addEventListener("resize", refresh); // The density may have changed, and no box with it.
addEventListener("hashchange", (event) => openAddress(event.newURL));
addEventListener("keydown", pressKey);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || send("StopPresenting"));
draw();

start(readKept(), (message) => {
  switch (message.kind) {
    case "loading":
      return Object.assign(byID("loading"), { value: message.fraction });
    case "ready":
      acceptFiles();
      send("Start");
      return openAddress(location.href);
    case "view":
      return show(message.parts.map(([name]) => name));
    case "download":
      return download(message.name, message.content);
    case "keep":
      return keep(message.name, message.text);
    case "stopped":
      return stop(message.cause);
  }
});
