// What a referee can do to a game while it is being played.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, confirmed } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Pick<Api["View"], "id" | "status" | "paused">} game
 * @param {() => void} looked
 * @param {() => unknown} [changed] After a pause or a resumption.
 */
export function interventions({ id, status, paused }, looked, changed = looked) {
  if (status !== "playing") return null;
  const options = { path: { game: id }, body: {} };

  async function pauseOrResume() {
    await api.post(paused ? "/v1/games/{game}/resume" : "/v1/games/{game}/pause", options);
    await changed();
  }

  async function look() {
    if (!(await confirmed(t("referee-really-look"), t("referee-look")))) return;
    await api.post("/v1/games/{game}/look", options);
    looked();
  }

  return h(
    "div",
    { class: "row" },
    button(paused ? t("referee-resume") : t("referee-pause"), pauseOrResume, {
      class: "button small",
      "data-key": `pause ${id}`,
    }),
    button(t("referee-look"), look, { class: "button small", "data-key": `look ${id}` }),
  );
}
