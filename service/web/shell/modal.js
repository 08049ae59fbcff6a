// Shows a <dialog> above the page. Safari 15 has no `showModal`, and elsewhere that would also put
// the calls to a table out of reach.

import { h } from "../core/dom.js";

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

/** @type {HTMLElement[]} The backdrops of the open dialogs. Only the last one takes input. */
const layers = [];

/**
 * Shows the dialog until the signal aborts, and then gives the focus back.
 * @param {HTMLElement} dialog
 * @param {AbortSignal} signal
 * @param {() => void} onEscape
 */
export function showModal(dialog, signal, onEscape) {
  const opener = document.activeElement;
  const layer = h("div", { class: "backdrop" }, dialog);
  const isOnTop = () => layers[layers.length - 1] === layer;

  /** @param {KeyboardEvent} event */
  function onKey({ key, defaultPrevented, isComposing }) {
    if (key === "Escape" && isOnTop() && !defaultPrevented && !isComposing) onEscape();
  }

  /**
   * Keeps the focus out of the page in a browser that has no `inert`.
   * @param {FocusEvent} event
   */
  function onFocus({ target }) {
    if (isOnTop() && target instanceof Element && target.closest("[inert]")) focusFirst(dialog);
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("focusin", onFocus, { signal });
  signal.addEventListener("abort", () => {
    const wasOnTop = isOnTop();
    layers.splice(layers.indexOf(layer), 1);
    layer.remove();
    dialog.removeAttribute("open");
    coverTheRest();
    if (wasOnTop && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });

  layers.push(layer);
  document.body.append(layer);
  coverTheRest();
  focusFirst(dialog);
}

function coverTheRest() {
  for (const part of document.querySelectorAll(".masthead, main, .backdrop"))
    part.toggleAttribute("inert", layers.length > 0 && part !== layers[layers.length - 1]);
}

/** @param {HTMLElement} dialog */
function focusFirst(dialog) {
  const controls = [
    ...dialog.querySelectorAll("[autofocus]"),
    ...dialog.querySelectorAll(CONTROLS),
  ];
  for (const control of controls) {
    // A long dialog is read from its top, even if its first control is far down.
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    if (dialog.contains(document.activeElement)) return;
  }
}
