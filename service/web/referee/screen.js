// The disputes that wait for this referee, oldest first.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { go, reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { button } from "../shell/controls.js";
import { pagedList } from "../shell/paged-list.js";
import { disputeCard } from "./dispute.js";
import { interventions } from "./interventions.js";
import { rulingButton } from "./ruling-form.js";
import { w } from "./words.js";

/** @import { Api, Screen } from "../core/types.js" */

const PAGE = 20;

/** @type {Screen} */
export default async function referee({ signal }) {
  const me = session() && (await api.get("/v1/players/me", { signal }));
  if (!me?.referee) return { title: w.queue, content: turnedAway() };

  const queue = await pagedList(
    (after) => api.get("/v1/disputes", { query: { after, limit: PAGE }, signal }),
    (dispute) => docketEntry(dispute, signal),
    { empty: w.empty, more: w.more },
  );
  const content = h(
    "div",
    { class: "page referee" },
    h("div", { class: "row spread" }, h("h1", null, w.queue), button(w.refresh, reopen)),
    queue,
  );
  return { title: w.queue, content };
}

/**
 * @param {Api["Dispute"]} dispute
 * @param {AbortSignal} signal
 */
async function docketEntry(dispute, signal) {
  const entry = h("li", { class: "panel stack" });
  const moment = `/replay/${dispute.game}?at=${dispute.event}`;

  /** @param {Api["View"]} view */
  function draw(view) {
    const state = view.paused && view.status === "playing" ? w.paused : w.game[view.status];
    fill(
      entry,
      h(
        "div",
        { class: "row spread" },
        h("h2", null, view.seats.map(({ player }) => player.name).join(", ")),
        h("span", { class: view.status === "playing" ? "tag live" : "tag" }, state),
      ),
      disputeCard(dispute, h("a", { class: "link", href: `#${moment}` }, w.event(dispute.event)), [
        rulingButton(dispute, view, reopen),
        interventions(view, () => go(moment), draw),
      ]),
    );
  }

  draw(await api.get("/v1/games/{game}", { path: { game: dispute.game }, signal }));
  return entry;
}

function turnedAway() {
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, w.queue),
      h("p", null, w.notReferee),
      h("a", { class: "button primary", href: "#/account?next=%2Freferee" }, w.account),
    ),
  );
}
