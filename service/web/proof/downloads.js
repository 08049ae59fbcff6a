// The files with which somebody else can check a game again.

import { saveFile } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../shell/controls.js";

/**
 * Offers the very record that was checked, since the server might send another next time.
 * @param {string} game
 * @param {import("./verdict.js").Papers} papers
 */
export function downloads(game, { record, evidence, message }) {
  return h(
    "div",
    { class: "stack" },
    button(t("proof-save-record"), () => save(`fero-${game}.json`, record)),
    button(t("proof-save-evidence"), () =>
      save(`fero-${game}-evidence.json`, { finding: message, ...evidence }),
    ),
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function save(name, value) {
  saveFile(new Blob([JSON.stringify(value, null, 1)], { type: "application/json" }), name);
}
