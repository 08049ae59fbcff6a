// Builds DOM elements. Every string becomes a text node, so a name can never be markup.

import { site } from "./site.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */
/**
 * Attributes, except that `on…` adds a listener and `style` is an object of CSS properties.
 * True is an attribute with no value; false and null leave it out, except in `aria-…`.
 * @typedef {{ style?: Record<string, string | number>, [name: string]: unknown }} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces the children. Focus stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...nodes(children)));
}

/**
 * Changes what is in `parent`, and gives the focus back to the control with the same `data-key`.
 * @param {Element} parent
 * @param {() => void} change
 */
export function keepingFocus(parent, change) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (!focused || focused === document.activeElement) return;
  const key = focused.getAttribute("data-key");
  const again = key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]`) : focused;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Sets the text only if it is new, since a screen reader repeats a live region that is rewritten.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} title The tab's. */
export function setTitle(title) {
  document.title = title ? `${title} · Fero` : "Fero";
}

/** @type {Map<string, Promise<unknown> | null>} Null for one that failed to load. */
const stylesheets = new Map();

/**
 * Starts to load a stylesheet. Call it at the top of a module.
 * @param {string} path
 */
export function stylesheet(path) {
  if (stylesheets.get(path)) return;
  const loading = new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: site + path, onload, onerror }));
  });
  stylesheets.set(path, loading);
  loading.catch(() => stylesheets.set(path, null));
}

/** Resolves once the stylesheets have loaded, and asks again for any that failed before. */
export function styled() {
  for (const path of stylesheets.keys()) stylesheet(path);
  return Promise.all(stylesheets.values());
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function build(element, props, children) {
  const { style = {}, ...rest } = props ?? {};
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
  for (const [name, value] of Object.entries(rest)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("aria-") || typeof value !== "boolean")
      element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat(2).flatMap((child) => {
    if (child instanceof Node) return /** @type {(Node | string)[]} */ ([child]);
    return child || child === 0 ? [String(child)] : [];
  });
}
