// The page is described afresh for each view. `render` changes only what differs, so the focus and a drag survive.

/**
 * Attributes, and handlers such as `onclick`. Some names are special: `key` tells siblings apart, `mounted` is
 * called once with the new element, `picture` is a canvas's pixels, and `value` and `checked` are a control's.
 * @typedef {Partial<GlobalEventHandlers> & {mounted?: (element: HTMLElement) => void} & Record<string, unknown>} Props
 * @typedef {{tag: string, props: Props, children: Shape[]} | string} Shape
 * @typedef {Shape | false | null | undefined} MaybeShape
 */

/**
 * @param {string} tag with any classes, as in "div.row"
 * @param {Props} props
 * @param {(MaybeShape | MaybeShape[])[]} children
 * @returns {Shape}
 */
export function h(tag, props = {}, ...children) {
  return {
    tag,
    props,
    children: children
      .flat()
      .filter((child) => !!child)
      .map((child) => /** @type {Shape} */ (child)),
  };
}

/** @type {WeakMap<Node, Shape>} */
const shapes = new WeakMap();

/** @param {Shape | undefined} shape */
const identity = (shape) => (typeof shape === "object" ? `${shape.tag} ${shape.props.key}` : "text");

/** @param {Shape} shape */
function create(shape) {
  if (typeof shape === "string") return document.createTextNode(shape);
  const [name, ...classes] = shape.tag.split(".");
  const drawn = name === "svg" || name === "path";
  const element = document.createElementNS(`http://www.w3.org/${drawn ? "2000/svg" : "1999/xhtml"}`, name);
  if (classes.length > 0) element.classList.add(...classes);
  return element;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} picture
 */
function paint(canvas, picture) {
  if (canvas.width !== picture.width) canvas.width = picture.width;
  if (canvas.height !== picture.height) canvas.height = picture.height;
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
}

/** A slider that is held, or text being typed, is ahead of the view. */
const inUse = (/** @type {Element} */ element) => element.matches("[data-held], [type=text]:focus, textarea:focus");

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name === "key" || name === "mounted") return;
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (name === "style") element.style.cssText = String(value ?? "");
  else if (value instanceof ImageData) paint(/** @type {HTMLCanvasElement} */ (element), value);
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * @param {ChildNode} node
 * @param {Shape} shape
 */
function update(node, shape) {
  const old = shapes.get(node);
  if (old === shape) return;
  shapes.set(node, shape);
  if (typeof shape === "string") {
    node.nodeValue = shape;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = typeof old === "object" ? old.props : {};
  const { value, checked, ...props } = shape.props;
  for (const name of Object.keys({ ...before, ...props })) {
    if (name !== "value" && name !== "checked" && props[name] !== before[name]) set(element, name, props[name]);
  }
  render(element, shape.children);
  if (value !== undefined && value !== Reflect.get(element, "value") && !inUse(element))
    Object.assign(element, { value });
  if (checked !== undefined) Object.assign(element, { checked });
  if (!old) queueMicrotask(() => shape.props.mounted?.(element));
}

/**
 * Makes an element's children those described.
 * @param {Element} parent
 * @param {Shape[]} wanted
 */
export function render(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(shapes.get(node));
    spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const nodes = wanted.map((shape) => spare.get(identity(shape))?.shift() ?? create(shape));
  for (const node of [...spare.values()].flat()) {
    if (node instanceof HTMLDialogElement) node.close(); // This gives the focus back.
    node.remove();
  }
  let next = parent.firstChild;
  nodes.forEach((node, i) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, wanted[i]);
  });
}

/** Asks for the page to be described again, after a change that is not in the view. */
export function refresh() {
  dispatchEvent(new Event("refresh"));
}

/** @param {Event} event */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);
