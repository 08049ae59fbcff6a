// The rematch button, and who else has asked for one.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { go } from "../core/router.js";
import { follow } from "../core/stream.js";
import { button } from "../shell/controls.js";
import { showError } from "../shell/notices.js";

const series = new Intl.ListFormat(language);

/**
 * Builds the rematch controls. Returns null for a viewer who cannot ask for one.
 * @param {import("./following.js").Following} game
 * @param {AbortSignal} signal
 */
export function rematch({ view, path }, signal) {
  const { you, seats, result, tournament } = view;
  if (!you || !result || tournament) return null;
  const askedBy = h("p", { role: "status" });
  const ask = button(t("play-rematch"), sitDown, { class: "button primary" });

  async function sitDown() {
    const next = await api.post("/v1/games/{game}/rematch", { path, body: {} });
    go(`/game/${next.id}`);
  }

  follow("/v1/players/me/stream", { signal }, ({ situation }) => {
    const asked = situation.games.find(({ rematch }) => rematch?.of === view.id)?.rematch?.asked;
    const names = seats
      .filter(({ seat, player }) => seat !== you.seat && asked?.includes(player.id))
      .map(({ player }) => player.name);
    const text = names.length
      ? t("play-want-rematch", { who: series.format(names), count: names.length })
      : "";
    if (askedBy.textContent !== text) askedBy.textContent = text;
  }).catch(showError);
  return h("div", { class: "rematch" }, askedBy, ask);
}
