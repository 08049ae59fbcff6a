// Toasts, and announcements that only a screen reader gives.

import { isTransient, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain } from "./problems.js";

const TOAST_LASTS = 5000;

export const toasts = h("div", { class: "toasts", role: "status" });
export const announcements = h("div", { class: "unseen", "aria-live": "polite" });

/**
 * @param {string} text
 * @param {"plain" | "bad"} [tone]
 */
export function toast(text, tone = "plain") {
  const note = h("p", { class: `toast ${tone}` }, text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_LASTS);
}

/**
 * Has a screen reader say the text, without showing it.
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", null, text);
  announcements.append(line);
  setTimeout(() => line.remove(), TOAST_LASTS);
}

/** @param {unknown} error */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Problem || isTransient(error))) console.error(error);
  toast(explain(error), "bad");
}
