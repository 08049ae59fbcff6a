// What a referee can do to a game while it is being played.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { button, confirmed } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */

/**
 * Builds Pause or Resume, and Look. A tag takes the place of Pause, so that a double tap does not
 * resume.
 * @param {Pick<Api["View"], "id" | "status" | "paused">} game
 * @param {() => unknown} [changed] After a pause or a resumption.
 */
export function interventions({ id, status, paused }, changed) {
  if (status !== "playing") return [];
  const options = { path: { game: id }, body: {} };

  async function look() {
    if (!(await confirmed(t("referee-really-look"), t("referee-look")))) return;
    const { view } = await api.post("/v1/games/{game}/look", options);
    go(`/replay/${id}?at=${view.seq}`);
  }

  /** @type {(label: string, route: "pause" | "resume", style: string) => HTMLElement} */
  const toggle = (label, route, style) =>
    button(label, () => api.post(`/v1/games/{game}/${route}`, options).then(changed), {
      class: style,
      "data-key": `pause ${id}`,
    });

  return [
    paused
      ? h("span", { class: "tag highlight" }, t("referee-paused"))
      : toggle(t("referee-pause"), "pause", "button small"),
    button(t("referee-look"), look, { class: "button small", "data-key": `look ${id}` }),
    paused && toggle(t("referee-resume"), "resume", "button small"),
  ];
}

/** @param {string} game */
export function tableLink(game) {
  const link = { class: "button small", href: `#/game/${game}`, "data-key": `table ${game}` };
  return h("a", link, t("referee-to-table"));
}
