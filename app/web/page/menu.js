// The one pop-up menu. A submenu takes its parent's place, which also fits a phone.
import { button, icon } from "./controls.js";
import { controlOf, h, refresh } from "./dom.js";
import { post } from "./engine.js";

/** @import { Envelope } from "../workspace.js" */
/**
 * The workspace's items, or the page's own, which may have something to do instead of an intent.
 * @typedef {{Label: string, Sends?: Envelope | null, Items?: Item[], Disabled?: boolean, does?: () => void}} Item
 */

/** @type {Item[]} The open menu, after those that led to it. */
let trail = [];
let place = { x: 0, y: 0 };

/**
 * Says where the next menu goes: under a button, or at the pointer.
 * @param {MouseEvent} event
 */
export function menuAt(event) {
  event.preventDefault();
  const box = controlOf(event).getBoundingClientRect();
  place = event.type === "click" ? { x: box.left, y: box.bottom } : { x: event.clientX, y: event.clientY };
}

/** @param {Item[]} next */
function follow(next) {
  trail = next;
  refresh();
}

/** @param {Item[]} Items */
export const openMenu = (Items) => follow([{ Label: "Menu", Items }]);

/** @param {Item} item */
function choose(item) {
  if (item.Items?.length) return follow([...trail, item]);
  follow([]);
  if (item.Sends) post({ kind: "intent", envelope: item.Sends });
  item.does?.();
}

/**
 * An item that stands on the page as a button.
 * @param {Item} item
 */
export function itemButton(item) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    menuAt(event);
    choose(item);
  };
  const nested = !!item.Items?.length;
  return button(item.Label, null, onclick, { disabled: item.Disabled, "aria-haspopup": nested });
}

/** @param {Item} item */
function entry(item) {
  if (!item.Label) return h("hr");
  const nested = !!item.Items?.length;
  const props = { role: "menuitem", disabled: item.Disabled, "aria-haspopup": nested, onclick: () => choose(item) };
  return h("button", props, h("span", {}, item.Label), nested && icon("forward"));
}

/** @param {HTMLElement} list */
function show(list) {
  const dialog = /** @type {HTMLDialogElement} */ (list.parentElement);
  if (!dialog.open) dialog.showModal();
  const margin = 8;
  dialog.style.left = `${Math.max(margin, Math.min(place.x, innerWidth - dialog.offsetWidth - margin))}px`;
  dialog.style.top = `${Math.max(margin, Math.min(place.y, innerHeight - dialog.offsetHeight - margin))}px`;
  /** @type {HTMLElement | null} */ (list.querySelector(":enabled"))?.focus();
}

/**
 * Moves the focus among an element's controls with the up and down arrows.
 * @param {KeyboardEvent} event
 */
export function arrows(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const items = [.../** @type {NodeListOf<HTMLElement>} */ (controlOf(event).querySelectorAll(":enabled"))];
  items.at((items.findIndex((item) => item.matches(":focus")) + by) % items.length)?.focus();
}

export function menu() {
  const open = trail.at(-1);
  if (!open) return null;
  const onclick = () => follow(trail.slice(0, -1));
  const back = [h("button.parent", { role: "menuitem", onclick }, icon("back"), open.Label), h("hr")];
  const props = { role: "menu", key: trail.length, "aria-label": open.Label, mounted: show, onkeydown: arrows };
  return h(
    "dialog.menu",
    { oncancel: () => follow([]), onclick: (event) => event.target === event.currentTarget && follow([]) },
    h("div", props, trail.length > 1 && back, open.Items?.map(entry)),
  );
}
