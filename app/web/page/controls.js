// Buttons, and the native controls that show the view's fields.
import { controlOf, h } from "./dom.js";
import { send, sends } from "./engine.js";

/** @import { Props } from "./dom.js" */
/** @import { Field, List } from "../workspace.js" */

/** Strokes on a square of 24. */
const icons = {
  back: "M15 5l-7 7 7 7",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  folder: "M3 6h6l2 2h10v11H3z",
  forward: "M9 5l7 7-7 7",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.500v.1",
  link: "M4 12h15M13 6l6 6-6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 5v14M15 5v14",
  pin: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7",
  play: "M8 5l11 7-11 7z",
  present: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  rename: "M4 20l1-4L16 5l3 3L8 19z",
  reset: "M8 6l-4 4 4 4M4 10h11a4 4 0 0 1 0 8h-3",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  seed: "M19 12a7 7 0 1 1-2-5l2 2M19 4v5h-5",
  sound: "M4 10h3l5-4v12l-5-4H4zM16 9a4 4 0 0 1 0 6",
  step: "M6 6l9 6-9 6zM18 6v12",
};

/** @param {keyof icons} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: icons[name] }));
}

/**
 * @param {string} label
 * @param {keyof icons | null} sign
 * @param {(event: MouseEvent) => void} onclick
 * @param {Props} [props]
 */
export function button(label, sign, onclick, props) {
  return h("button", { type: "button", onclick, ...props }, sign && icon(sign), h("span", {}, label));
}

/**
 * A button whose words are only spoken, and shown as a tip.
 * @type {typeof button}
 */
export function iconButton(label, sign, onclick, props) {
  return h("button.bare", { type: "button", onclick, title: label, "aria-label": label, ...props }, sign && icon(sign));
}

/**
 * A row of buttons, one of them current.
 * @param {string} kind its class, and its name for a screen reader
 * @param {List} list
 * @param {(id: string) => void} choose
 */
export function choices(kind, list, choose) {
  const items = list.Options.map(({ ID, Label }, i) => {
    const current = i === list.Chosen;
    const reveal = (/** @type {HTMLElement} */ mark) => scrollTo(mark.parentElement);
    return h(
      "button",
      { type: "button", "aria-current": current, onclick: () => choose(ID) },
      Label,
      current && h("span", { key: ID, mounted: reveal }),
    );
  });
  return h(`nav.${kind}`, { "aria-label": kind }, items);
}

/**
 * Scrolls a row to an item, and leaves alone any page that frames this one.
 * @param {Element | null} item
 */
export function scrollTo(item) {
  const row = item?.parentElement;
  if (!item || !row) return;
  const inner = item.getBoundingClientRect();
  const outer = row.getBoundingClientRect();
  if (inner.left < outer.left || inner.right > outer.right) {
    row.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }
}

/** @type {Record<string, number>} */
const keySteps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/**
 * @param {{Position: number, KeyStep: number, Text: string}} at
 * @param {(position: number, dragging: boolean) => void} move
 * @param {Props} props
 */
export function slider(at, move, props) {
  const moved = (/** @type {Event} */ event) => {
    move(controlOf(event).valueAsNumber, controlOf(event).hasAttribute("data-held"));
  };
  const release = (/** @type {Event} */ event) => {
    controlOf(event).removeAttribute("data-held");
    moved(event);
  };
  return h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: "any",
    value: at.Position,
    "aria-valuetext": at.Text,
    oninput: moved,
    onchange: release,
    onpointerdown: (event) => controlOf(event).setAttribute("data-held", ""),
    onpointerup: release,
    onpointercancel: release,
    onkeydown(event) {
      if (!keySteps[event.key] || event.altKey) return;
      event.preventDefault();
      controlOf(event).valueAsNumber += keySteps[event.key] * at.KeyStep;
      moved(event);
    },
    ...props,
  });
}

/**
 * @param {List} list
 * @param {(id: string) => void} choose
 * @param {Props} props
 */
export function select(list, choose, props) {
  const options = list.Options.map(({ ID, Label }) => h("option", { value: ID }, Label));
  const value = list.Options[list.Chosen]?.ID ?? "";
  return h("select", { value, onchange: (event) => choose(controlOf(event).value), ...props }, options);
}

/** @param {Field} f */
export function field(f) {
  const Field = f.ID;
  const id = `field-${Field}`;
  const props = { id, title: f.Help };
  const label = h("label", { for: id, title: f.Help }, f.Label);
  const set = (/** @type {string} */ Value) => send("SetField", { Field, Value });
  const ask = sends("AskField", { Field });
  const reset = iconButton(`Reset ${f.Label}`, "reset", sends("ResetField", { Field }), { disabled: f.IsDefault });
  switch (f.Kind) {
    case "slider": {
      const control = slider(f, (Position, Dragging) => send("MoveSlider", { Field, Position, Dragging }), props);
      const value = button(f.Text, null, ask, { class: "value", "aria-label": `Type ${f.Label}, now ${f.Text}` });
      return h("div.field", { key: Field }, label, value, control, reset);
    }
    case "list":
      return h("div.field", { key: Field }, label, select(f, set, props), reset);
    case "switch": {
      const onchange = (/** @type {Event} */ event) => set(f.Options[Number(controlOf(event).checked)].ID);
      const box = h("input", { type: "checkbox", checked: f.Chosen === 1, onchange, ...props });
      return h("div.switch", { key: Field }, box, label, reset);
    }
    default:
      return h("div.field", { key: Field }, label, button(f.Text, null, ask, { class: "filled", ...props }), reset);
  }
}
