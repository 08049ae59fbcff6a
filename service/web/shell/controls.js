// Buttons, fields, forms and dialogs that behave alike on every screen.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reloadIfSuperseded } from "../core/session.js";
import { showModal } from "./modal.js";
import { showError } from "./notices.js";
import { explain } from "./problems.js";
import { controlAtFault, whyInvalid } from "./validation.js";

/** @import { Child, Props } from "../core/dom.js" */

/**
 * Builds a button that ignores taps while `act` runs, and shows any error from it.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export function button(label, act, props = {}) {
  const element = h("button", { type: "button", class: "button", ...props }, label);
  element.addEventListener("click", () => whileBusy(element, act).catch(showError));
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return h(
    "label",
    { class: "field" },
    h("span", null, label),
    control,
    hint && h("small", null, hint),
  );
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function checkbox(label, props) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...props }), label);
}

/**
 * @param {Props} props
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} [chosen]
 */
export function select(props, options, chosen) {
  return h(
    "select",
    props,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * Builds a form that shows a refusal at the field that it is about, or else at its foot, and keeps what was typed.
 * @param {string} submitLabel
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Child} fields
 */
export function form(submitLabel, submit, ...fields) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: "button primary" }, submitLabel);
  const element = h("form", { class: "stack" }, ...fields, refusal, send);

  /**
   * @param {string} text Is empty to take a refusal away.
   * @param {HTMLElement} [control]
   */
  function refuse(text, control) {
    element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    const label = control?.closest(".field");
    if (label) label.append(refusal);
    else send.before(refusal);
    refusal.textContent = text;
    control?.setAttribute("aria-invalid", "true");
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
    if (text) refusal.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function onInvalid(event) {
    event.preventDefault();
    const first = /** @type {HTMLInputElement} */ (element.querySelector(":invalid:not(fieldset)"));
    if (event.target === first) refuse(whyInvalid(first), first);
  }

  element.addEventListener("invalid", onInvalid, true);
  element.addEventListener("input", () => refusal.closest(".field") && refuse(""));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    refuse("");
    clearBlanks(element);
    if (!element.reportValidity()) return;
    whileBusy(element, () => submit(valuesOf(element))).catch((error) =>
      refuse(explain(error), controlAtFault(element, error)),
    );
  });
  return element;
}

/** @param {HTMLFormElement} element */
export function valuesOf(element) {
  return Object.fromEntries(
    [...new FormData(element)].map(([name, value]) => [name, String(value)]),
  );
}

/**
 * Opens a dialog. Resolves with what `done` is given, or with undefined if it is dismissed.
 * Leaving the screen dismisses it, and so does the signal.
 * @template T
 * @param {string} title
 * @param {(done: (value?: T) => void) => Child} content
 * @param {AbortSignal} [signal]
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, content, signal) {
  return new Promise((resolve) => {
    const element = h("dialog", {
      open: true,
      role: "dialog",
      "aria-modal": true,
      "aria-label": title,
    });
    const open = new AbortController();
    /** @param {T} [value] */
    const done = (value) => {
      resolve(value);
      open.abort();
    };
    const dismiss = h(
      "button",
      { type: "button", class: "dismiss", "aria-label": t("shell-close"), onclick: () => done() },
      "×",
    );
    element.append(h("div", { class: "stack" }, h("h2", null, title), content(done)), dismiss);
    addEventListener("hashchange", () => done(), { signal: open.signal });
    signal?.addEventListener("abort", () => done(), { signal: open.signal });
    if (signal?.aborted) done();
    if (!open.signal.aborted) showModal(element, open.signal, done);
  });
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {...string} details What it will do, and how it is undone.
 */
export async function confirmed(question, yes, ...details) {
  // Beside "Cancel the round", a plain "Cancel" could mean either.
  const no = yes.startsWith(t("shell-cancel")) ? t("shell-go-back") : t("shell-cancel");
  const answers = (/** @type {(value?: boolean) => void} */ done) => [
    details.map((text) => h("p", null, text)),
    h(
      "div",
      { class: "row" },
      button(no, done),
      button(yes, () => done(true), { class: "button danger" }),
    ),
  ];
  return (await dialog(question, answers)) === true;
}

/**
 * Empties fields that hold only spaces, which would otherwise satisfy `required`.
 * @param {HTMLFormElement} element
 */
function clearBlanks(element) {
  for (const control of element.querySelectorAll("textarea, input:not([type])")) {
    const text = /** @type {HTMLInputElement} */ (control);
    if (!text.value.trim()) text.value = "";
  }
}

/**
 * Runs an action, unless it is running already or another tab has changed the account.
 * @param {HTMLElement} element
 * @param {() => unknown} act
 */
async function whileBusy(element, act) {
  if (element.hasAttribute("aria-busy") || reloadIfSuperseded()) return;
  element.setAttribute("aria-busy", "true");
  try {
    await act();
  } finally {
    element.removeAttribute("aria-busy");
  }
}
