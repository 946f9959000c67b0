/**
 * Makes an element. Strings among the children stay text, whatever is in them.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes] `onclick` and the like are listeners.
 * @param {(Node | string | null | false | undefined)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...present(children));
  return element;
}

/** @template T @param {(T | null | false | undefined)[]} items */
export const present = (items) => /** @type {T[]} */ (items.filter(Boolean));

/** Writes only a change, which spares layout and screen readers. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent === text) return;
  const only = node.firstChild === node.lastChild && node.firstChild;
  // A text node that stays keeps its layout object.
  if (only instanceof Text && text) only.data = text;
  else node.textContent = text;
}

/** Sets a control's value only if it differs, since even the same value lays it out again. @param {{ value: string }} control @param {string | number} value */
export function setValue(control, value) {
  if (control.value !== String(value)) control.value = String(value);
}

/** Sets the attributes that differ; null removes one. @param {Element} element @param {Record<string, string | null | undefined>} attributes */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/**
 * Replaces an element's children. If one of them had the focus, it goes to the new one of that id.
 * @param {Element} parent @param {(Node | string | null | false | undefined)[]} children
 */
export function replaceKeepingFocus(parent, ...children) {
  const { activeElement } = document;
  const id = parent.contains(activeElement) && activeElement?.id;
  parent.replaceChildren(...present(children));
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

/** Each is a path, stroked on a 24-unit square. */
const ICONS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  play: "M8 5.5v13l11-6.5z",
  pause: "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  fit: "M4 9V5h4M20 9V5h-4M4 15v4h4M20 15v4h-4",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01",
  expand: "M5 11.5v1h1v-1zM11.5 11.5v1h1v-1zM18 11.5v1h1v-1z",
  reset: "M5 5v5h5M5.5 10a7 7 0 1 1 .4 5",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M18 12a6 6 0 1 0-12 0 6 6 0 1 0 12 0",
};

/** @param {string} shape */
export function svg(shape) {
  const [image, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  image.setAttribute("viewBox", "0 0 24 24");
  image.setAttribute("aria-hidden", "true");
  path.setAttribute("d", shape);
  image.append(path);
  return image;
}

/** @param {keyof typeof ICONS} name */
export const icon = (name) => svg(ICONS[name]);

/** @param {string | Node} label @param {() => unknown} onclick @param {Record<string, string | boolean>} [attributes] */
export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** A button that looks like a link. @param {string} label @param {() => unknown} onclick */
export const linkButton = (label, onclick) => button(label, onclick, { class: "link" });

/** @param {string} shape @param {string} label @param {() => unknown} onclick @param {Record<string, string | boolean>} [attributes] */
export const shapeButton = (shape, label, onclick, attributes) =>
  button(svg(shape), onclick, { class: "icon", "aria-label": label, title: label, ...attributes });

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  shapeButton(ICONS[name], label, onclick, { class: `icon ${name}` });

/** A button whose `aria-expanded` a style sheet reads, to show what is otherwise put away. @param {string} label */
export function expander(label) {
  const element = iconButton("expand", label, () => {
    element.setAttribute("aria-expanded", String(element.getAttribute("aria-expanded") !== "true"));
  });
  element.setAttribute("aria-expanded", "false");
  return element;
}

/** @param {[string | number, string][]} choices Value and label. */
export const options = (choices) => choices.map(([value, label]) => h("option", { value }, label));

/** Sizes a canvas's pixels to its box, however that is scaled, and clears it. @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const zoom = Math.max(
    1,
    Math.round((20 * canvas.getBoundingClientRect().width) / width) / 20 || 1,
  );
  // Older iOS refuses a side past 4096.
  const ratio = Math.min(devicePixelRatio * zoom, 4096 / Math.max(width, height, 1));
  const [across, down] = [width, height].map((size) => Math.round(size * ratio));
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  return { context, width, height, ratio };
}
