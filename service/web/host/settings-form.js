// A form that changes settings without overwriting what a colleague changed meanwhile.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { form, valuesOf } from "../shell/controls.js";
import { Changed, isStale } from "../shell/problems.js";

/** @import { Child } from "../core/dom.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Builds a form that saves only what was edited, as a change to `opened`. If the settings have moved
 * on, it lists the differences and takes them in, keeps the edits, and waits to be saved again.
 * @template {{ seq: number }} Subject
 * @template {object} Body
 * @param {Subject} opened
 * @param {(now: Subject) => { elements: Child, request(values: Record<string, string>): Body }} build
 * @param {() => Promise<Subject>} load
 * @param {(changes: Partial<Body> & { after: number }) => Promise<unknown>} save
 */
export function settingsForm(opened, build, load, save) {
  const fields = h("div", { class: "stack" });
  const element = form(t("undo-save"), submit, fields);
  let basis = show(opened);

  /** @param {Subject} subject */
  function show(subject) {
    const { elements, request } = build(subject);
    fill(fields, elements);
    const shown = new Map(controls(fields).map(([label, control]) => [label, inWords(control)]));
    return { after: subject.seq, request, body: request(valuesOf(element)), shown };
  }

  /** @param {Record<string, string>} values */
  async function submit(values) {
    try {
      await save({ ...differences(basis.body, basis.request(values)), after: basis.after });
    } catch (error) {
      if (!isStale(error)) throw error;
      const news = takeIn(await load());
      throw new Changed(t("undo-settings-changed"), ...news, t("undo-settings-kept"));
    }
  }

  /**
   * Shows the latest settings with the edits on top, and returns a line for each that has changed.
   * @param {Subject} latest
   */
  function takeIn(latest) {
    const before = basis.shown;
    const edited = new Map(
      controls(fields).filter(([label, x]) => inWords(x) !== before.get(label)),
    );
    const unfolded = [...fields.querySelectorAll("details")].map(({ open }) => open);
    basis = show(latest);
    for (const [index, details] of fields.querySelectorAll("details").entries())
      details.open = unfolded[index];
    for (const [label, control] of controls(fields)) {
      const edit = edited.get(label);
      if (!edit || control.matches(":disabled")) continue;
      control.value = edit.value;
      if ("checked" in control && "checked" in edit) control.checked = edit.checked;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    return [...basis.shown]
      .filter(([label, words]) => before.get(label) !== words)
      .map(([label, words]) => `• ${label}: ${words}`);
  }

  return element;
}

/**
 * @template {object} Body
 * @param {Body} before
 * @param {Body} after
 */
function differences(before, after) {
  const was = new Map(Object.entries(before));
  const changed = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(was.get(key)),
  );
  return /** @type {Partial<Body>} */ (Object.fromEntries(changed));
}

/**
 * Returns each control with the text of its label.
 * @param {HTMLElement} fields
 * @returns {[string, Control][]}
 */
function controls(fields) {
  return [...fields.querySelectorAll("label")].map((label) => [
    (label.querySelector("span") ?? label).textContent ?? "",
    /** @type {Control} */ (label.control),
  ]);
}

/** @param {Control} control */
function inWords(control) {
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0].text;
  if (["checkbox", "radio"].includes(control.type))
    return control.matches(":checked") ? t("undo-yes") : t("undo-no");
  return control.value || control.placeholder || "–";
}
