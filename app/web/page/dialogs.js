// The workspace's questions and the search, each in a dialog.
import { button, iconButton } from "./controls.js";
import { controlOf, h } from "./dom.js";
import { send, sends } from "./engine.js";
import { pick } from "./files.js";
import { arrows } from "./menu.js";

/** @import { MaybeShape } from "./dom.js" */
/** @import { Question, SearchView } from "../workspace.js" */

/**
 * @param {string} kind its class
 * @param {{title: string, key?: number, close: () => void}} about
 * @param {(MaybeShape | MaybeShape[])[]} content
 */
export function dialog(kind, { title, key, close }, ...content) {
  const mounted = (/** @type {HTMLElement} */ element) => {
    /** @type {HTMLDialogElement} */ (element).showModal();
    const first = element.querySelector("[type=text], .suggested");
    if (first instanceof HTMLElement) first.focus();
    if (first instanceof HTMLInputElement) first.select();
  };
  const head = h("header", {}, h("h2", {}, title), iconButton("Close", "close", close));
  return h(`dialog.${kind}`, { key, "aria-label": title, oncancel: close, mounted }, head, ...content);
}

const suggested = { class: "suggested" };

/** @param {Question} q */
function textEntry(q) {
  const Question = q.ID;
  const entry = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    "aria-invalid": !!q.Problem,
    mounted: (input) => Object.assign(input, { value: q.Initial }),
    oninput: (event) => send("CheckAnswer", { Question, Text: controlOf(event).value }),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send("Answer", { Question, Text: controlOf(event).querySelector("input")?.value });
  };
  return h(
    "form",
    { onsubmit },
    h("label", {}, q.Text, entry),
    h("p.problem", { role: "alert" }, q.Problem),
    okOrCancel(q),
  );
}

/** @param {Question} q */
function checklist(q) {
  const boxes = q.Choices.map((choice, i) => {
    const mounted = (/** @type {HTMLElement} */ box) => Object.assign(box, { checked: q.Ticked[i] });
    return h("label.switch", {}, h("input", { type: "checkbox", mounted }), choice);
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send("Answer", {
      Question: q.ID,
      Ticked: [...controlOf(event).querySelectorAll("input")].map((box) => box.checked),
    });
  };
  return h("form", { onsubmit }, h("p", {}, q.Text), h("div.words", {}, boxes), okOrCancel(q));
}

/** @param {Question} q */
function okOrCancel(q) {
  return h("footer", {}, button("Cancel", null, sends("Dismiss", { Question: q.ID })), h("button.suggested", {}, "OK"));
}

/** @param {Question} q */
function replies(q) {
  const dismiss = sends("Dismiss", { Question: q.ID });
  const cancel = button("Cancel", null, dismiss);
  const answer = (/** @type {string} */ Text, /** @type {boolean} */ last) =>
    button(Text, null, sends("Answer", { Question: q.ID, Text }), last ? suggested : {});
  const kind = { multiple: q.Kind === "files", webkitdirectory: q.Kind === "folder", accept: q.Extensions.join() };
  switch (q.Kind) {
    case "message":
      return [button("OK", null, dismiss, suggested)];
    case "confirm":
      return [cancel, answer("Yes", true)];
    case "decide":
      return [cancel, ...q.Choices.map((choice, i) => answer(choice, i === q.Choices.length - 1))];
    default:
      return [cancel, button("Choose…", "folder", () => pick(kind, q.ID), suggested)];
  }
}

/** @param {Question} q */
export function question(q) {
  const about = { title: q.Title, key: q.ID, close: sends("Dismiss", { Question: q.ID }) };
  if (q.Kind === "save") {
    // The browser decides where a download goes, so the suggested name is the answer.
    return h("span", { key: q.ID, mounted: sends("Answer", { Question: q.ID, Text: q.Initial, Replace: true }) });
  }
  if (q.Kind === "ticks") return dialog("question", about, checklist(q));
  if (q.Kind === "text") return dialog("question", about, textEntry(q));
  return dialog("question", about, h("p.words", {}, q.Text), h("footer", {}, replies(q)));
}

/** @param {SearchView} view */
export function search({ Found }) {
  const open = (/** @type {SearchView["Found"][number]} */ { Lesson, Page }) => send("OpenFound", { Lesson, Page });
  const entry = h("input", {
    type: "text",
    placeholder: "A question or a topic",
    "aria-label": "A question or a topic",
    oninput: (event) => send("Search", { Query: controlOf(event).value }),
    onkeyup: (event) => event.key === "Enter" && controlOf(event).value && Found.length > 0 && open(Found[0]),
  });
  const rows = Found.map((page) =>
    h("button", { onclick: () => open(page) }, page.Question, h("small", {}, page.Place)),
  );
  const list = h("div.found", {}, rows.length > 0 ? rows : h("p", { role: "status" }, "No page has these words."));
  const about = { title: "Find a page", close: sends("CloseSearch") };
  return dialog("search", about, h("div.finder", { onkeydown: arrows }, entry, list));
}
