// The rematch button, and who else has asked for one.

import { client } from "../core/api.js";
import { h, setText } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { go } from "../core/router.js";
import { button } from "../shell/controls.js";
import { showError } from "../shell/notices.js";

/**
 * Builds the rematch controls. Returns null for a viewer who cannot ask for one.
 * @param {import("../play/following.js").Following} game
 * @param {AbortSignal} signal
 */
export function rematch({ view }, signal) {
  const { you, seats, result, tournament } = view;
  if (!you || !result || tournament) return null;
  const askedBy = h("p", { role: "status" });
  const ask = button(t("endings-rematch"), sitDown, { class: "button primary" });

  async function sitDown() {
    const next = await client().rematch(view.id);
    go(`/game/${next.id}`);
  }

  followOwnFeed(signal, ({ situation }, leftOut) => {
    ask.hidden ||= leftOut.includes(view.id);
    const asked = situation.games.find(({ rematch }) => rematch?.of === view.id)?.rematch?.asked;
    const names = seats
      .filter(({ seat, player }) => seat !== you.seat && asked?.includes(player.id))
      .map(({ player }) => player.name);
    const text = ask.hidden
      ? t("play-lost-seat-left-out")
      : names.length
        ? t("endings-want-rematch", { who: series(names), count: names.length })
        : "";
    setText(askedBy, text);
  }).catch(showError);
  return h("div", { class: "rematch" }, askedBy, ask);
}
