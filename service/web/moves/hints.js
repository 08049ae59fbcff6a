// The switch for hints about legal moves, kept on the device.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { storage } from "../core/storage.js";

stylesheet("/web/moves/hints.css");

const KEY = "fero.hints";
const changes = new EventTarget();

export function wantsHints() {
  return storage.get(KEY) !== "off";
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onHintsChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {() => void} onChange */
export function hintSwitch(onChange) {
  const box = h("input", { type: "checkbox", role: "switch", checked: wantsHints() });
  box.addEventListener("change", () => {
    storage.set(KEY, box.checked ? "on" : "off");
    changes.dispatchEvent(new Event("change"));
    onChange();
  });
  return h("label", { class: "hints" }, box, t("moves-hints"));
}
