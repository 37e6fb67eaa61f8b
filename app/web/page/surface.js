// A picture that the engine has drawn, and what a mouse, a pen or fingers do to it.
import { button, icon } from "./controls.js";
import { controlOf, h } from "./dom.js";
import { send, sends } from "./engine.js";
import { menuAt } from "./menu.js";

/** @import { MaybeShape } from "./dom.js" */
/** @import { Point, SurfaceView } from "../workspace.js" */

/** Below these sizes, in CSS pixels, the picture is higher than its box and scrolls. */
const narrowest = 480;
const lowest = 430;
const mostPixels = 6e6;
const doubleClickTime = 350;

/** @type {WeakMap<Element, string>} What the engine last heard of each box. */
const reported = new WeakMap();

/** Tells the engine of any change in what its pictures are drawn for. */
export function reportSizes() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-surface]"))) {
    const On = box.dataset.surface;
    const Scrolls = On === "" && box.offsetWidth < narrowest;
    const height = On === "" ? Math.max(box.clientHeight, lowest) : box.clientHeight;
    box.toggleAttribute("data-scrolls", Scrolls || height > box.clientHeight);
    const width = box.clientWidth;
    const Density = Math.min(devicePixelRatio, 2, Math.sqrt(mostPixels / (width * height)));
    const size = {
      On,
      Width: Math.round(width * Density),
      Height: Math.round(height * Density),
      Density,
      TextZoom: Scrolls ? 1.15 : 1,
      Dark: document.documentElement.dataset.theme === "dark",
      Scrolls,
    };
    if (width > 0 && reported.get(box) !== JSON.stringify(size)) send("Resize", size);
    reported.set(box, JSON.stringify(size));
  }
}

const boxes = new ResizeObserver(reportSizes);

/** @param {MouseEvent} event */
function pointOf(event) {
  const box = controlOf(event).getBoundingClientRect();
  return { X: (event.clientX - box.left) / box.width, Y: (event.clientY - box.top) / box.height };
}

/** @typedef {{start: PointerEvent, now: PointerEvent, From: Point, To: Point, moved: boolean}} Contact */

/** @type {Map<number, Contact>} The buttons and fingers that are down. */
const contacts = new Map();
let pinched = false;
/** @type {PointerEvent | null} */
let lastClick = null;

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {PointerEvent} event */
const slop = (event) => (event.pointerType === "mouse" ? 3 : 10);

/**
 * Ends a contact. One that has not moved is not a click.
 * @param {string} On
 * @param {Contact} contact
 */
function endDrag(On, { From, To, moved, start }) {
  if (moved) send("Drag", { On, From, To, Done: true, Select: start.shiftKey });
}

/**
 * @param {string} On
 * @param {PointerEvent} event
 */
function press(On, event) {
  if (event.button !== 0) return;
  controlOf(event).setPointerCapture(event.pointerId);
  if (event.isPrimary) contacts.clear();
  pinched = contacts.size > 0;
  for (const contact of contacts.values()) endDrag(On, contact);
  const From = pointOf(event);
  contacts.set(event.pointerId, { start: event, now: event, From, To: From, moved: false });
}

/**
 * @param {string} On
 * @param {PointerEvent} event
 */
function move(On, event) {
  const contact = contacts.get(event.pointerId);
  if (!contact) return send("Hover", { On, At: pointOf(event) });
  const before = contact.now;
  const other = [...contacts.values()].find((each) => each !== contact);
  contact.now = event;
  contact.To = pointOf(event);
  contact.moved ||= distance(event, contact.start) > slop(event);
  if (other) {
    const At = { X: (contact.To.X + other.To.X) / 2, Y: (contact.To.Y + other.To.Y) / 2 };
    send("Zoom", { On, At, By: distance(event, other.now) / Math.max(distance(before, other.now), 1) });
  } else if (contact.moved && !pinched) {
    send("Drag", { On, From: contact.From, To: contact.To, Select: contact.start.shiftKey });
  }
}

/**
 * @param {string} On
 * @param {PointerEvent} event
 */
function lift(On, event) {
  const contact = contacts.get(event.pointerId);
  contacts.delete(event.pointerId);
  if (!contact || pinched) return;
  if (contact.moved || event.type === "pointercancel") return endDrag(On, contact);
  const { From } = contact;
  const soon = lastClick && event.timeStamp - lastClick.timeStamp < doubleClickTime;
  const twice = On === "" && lastClick && soon && distance(event, lastClick) < 3 * slop(event);
  lastClick = twice ? null : event;
  if (twice) return send("DoubleClick", { At: From });
  send("Hover", { On, At: From }); // A finger has no other way to read a value.
  send("Drag", { On, From, To: From, Done: true });
}

/**
 * @param {string} On
 * @param {WheelEvent} event
 */
function turn(On, event) {
  const scrolls = controlOf(event).closest("[data-scrolls]") || window !== window.top;
  if (scrolls && !event.ctrlKey) return;
  event.preventDefault();
  const unitsToDouble = event.ctrlKey ? 100 : 300; // A pinch on a touchpad comes with Ctrl.
  send("Zoom", { On, At: pointOf(event), By: 2 ** Math.min(Math.max(-event.deltaY / unitsToDouble, -1), 1) });
}

const percent = (/** @type {number} */ fraction) => `${100 * fraction}%`;

/** @param {SurfaceView["Pointer"]} pointer */
function marks({ Readout, At, Selecting, Selection: { Min, Max } }) {
  const across = At.X < 0.5 ? `left:${percent(At.X)}` : `right:${percent(1 - At.X)}`;
  const down = At.Y < 0.2 ? `top:${percent(At.Y)}` : `bottom:${percent(1 - At.Y)}`;
  const inset = [Min.Y, 1 - Max.X, 1 - Max.Y, Min.X].map(percent).join(" ");
  return [
    Selecting && h("div.selection", { style: `inset:${inset}` }),
    Readout && h("div.readout", { style: `${across};${down}` }, Readout),
  ];
}

/**
 * @param {string} On the surface's name
 * @param {SurfaceView} shown
 * @param {string} subject scrolls back to the top when it changes
 * @param {MaybeShape[]} over
 */
export function surface(On, shown, subject, ...over) {
  const canvas = h("canvas", {
    picture: shown.Image,
    "aria-hidden": true,
    "data-settable": shown.Pointer.Settable,
    "data-pannable": shown.Pointer.Pannable,
    onpointerdown: (event) => press(On, event),
    onpointermove: (event) => move(On, event),
    onpointerup: (event) => lift(On, event),
    onpointercancel: (event) => lift(On, event),
    onpointerleave: (event) => event.pointerType !== "touch" && send("Leave", { On }),
    onwheel: (event) => turn(On, event),
    oncontextmenu(event) {
      if (On !== "") return;
      contacts.clear();
      menuAt(event);
      send("OpenFigureMenu", { At: pointOf(event) });
    },
  });
  const toTop = h("span", { key: subject, mounted: (mark) => mark.parentElement?.scrollTo(0, 0) });
  const onscroll = (/** @type {Event} */ event) => {
    controlOf(event).toggleAttribute("data-scrolled", controlOf(event).scrollTop > 0);
  };
  const sheet = h("div.sheet", { hidden: !shown.Image }, canvas, marks(shown.Pointer));
  return h(
    "div.surface",
    {},
    h("div.box", { "data-surface": On, mounted: (box) => boxes.observe(box), onscroll }, toTop, sheet),
    shown.Figures.length > 1 && !shown.Closer && h("span.below", {}, icon("link")),
    h(
      "ul.spoken",
      { "aria-label": "Figures" },
      shown.Figures.map((figure) => h("li", {}, figure.Description)),
    ),
    shown.Closer && button(shown.Closer, "close", sends("StepBack", { On }), { class: "closer" }),
    over,
  );
}
