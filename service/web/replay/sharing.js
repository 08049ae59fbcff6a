// A link to the moment. For a private game, its players make and revoke the links that open it.

import { api, isRefused } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { linkTo } from "../core/router.js";
import { button, dialog } from "../shell/controls.js";
import { shareLink } from "../shell/qr.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["View"]} view
 * @param {Api["GameRole"]} role
 * @param {import("./playhead.js").Playhead} playhead
 */
export async function shareDialog(view, role, playhead) {
  const path = { game: view.id };
  const content = h("div", { class: "stack" });
  const mayShare = role.seat !== null && !view.settings.public;
  /** @type {Api["NewShare"] | undefined} */
  let made;

  async function make() {
    made = await api.post("/v1/games/{game}/shares", { path, body: {} });
    await draw();
  }

  /** @param {string} share */
  async function revoke(share) {
    if (made?.id === share) made = undefined;
    try {
      await api.delete("/v1/games/{game}/shares/{share}", { path: { ...path, share } });
    } catch (error) {
      if (!isRefused(error, "not_found")) throw error;
    } finally {
      await draw();
    }
  }

  /** @param {Api["Share"]} share */
  function row({ id, player, created_at }) {
    const maker = view.seats.find((seat) => seat.player.id === player)?.player.name;
    return h(
      "li",
      { class: "row spread" },
      h("span", null, maker, " ", h("small", { class: "soft" }, dateTime(created_at))),
      button(t("replay-revoke"), () => revoke(id), { class: "button small" }),
    );
  }

  async function draw() {
    const shares = mayShare ? (await api.get("/v1/games/{game}/shares", { path })).items : [];
    if (!shares.some(({ id }) => id === made?.id)) made = undefined;
    // The code in the address may have been revoked. Only a guest needs it, and it is tried first.
    const code = made?.code ?? (role.seat === null && !role.referee ? playhead.share : null);
    if (code && !made) await api.get("/v1/games/{game}/role", { path, query: { share: code } });
    const link = linkTo(playhead.path(code));
    const forAnyone = view.settings.public || code;
    fill(
      content,
      shareLink(link),
      h("p", { class: "soft" }, forAnyone ? t("replay-open-to-all") : t("replay-private-game")),
      mayShare && !made && button(t("replay-make-link"), make, { class: "button primary" }),
      shares.length > 0 && [
        h("h3", null, t("replay-links")),
        h("ul", { class: "list" }, shares.map(row)),
      ],
    );
    content.querySelector("input")?.focus();
  }

  await draw();
  await dialog(t("replay-share-moment"), () => content);
}
