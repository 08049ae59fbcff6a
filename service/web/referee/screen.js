// The disputes that wait for this referee, oldest first.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { showError } from "../shell/notices.js";
import { pagedList } from "../shell/paged-list.js";
import { poll } from "../shell/polling.js";
import { disputeCard } from "./dispute.js";
import { interventions } from "./interventions.js";
import { rulingButton } from "./ruling-form.js";

/** @import { Api, Screen } from "../core/types.js" */

/** @typedef {Pick<Api["View"], "id" | "status" | "paused"> & { names: string[] }} Game */
/** @typedef {Api["Dispute"] & { table: Game }} Case */

const PAGE = 20;

/** @type {Screen} */
export default async function referee({ signal }) {
  const me = session() && (await api.get("/v1/players/me", { signal }));
  if (!me?.referee) return { title: t("referee-queue"), content: notRefereeNotice() };

  /** @type {() => unknown} */
  const changed = () => queue.refresh().catch(showError);
  const queue = pagedList(
    (after) => fetchDisputes(after, signal),
    (found) => queueEntry(found, changed),
    { empty: t("referee-empty"), more: t("referee-more") },
  );
  await queue.refresh();
  poll(queue.refresh, signal);
  const content = h(
    "div",
    { class: "page referee" },
    h("h1", null, t("referee-queue")),
    queue.element,
  );
  return { title: t("referee-queue"), content };
}

/**
 * Fetches a page of disputes. Each keeps only what is shown of its game, so that a move does not
 * redraw it.
 * @param {string | undefined} after
 * @param {AbortSignal} signal
 */
async function fetchDisputes(after, signal) {
  const { items, next } = await api.get("/v1/disputes", { query: { after, limit: PAGE }, signal });
  const found = items.map(async (dispute) => {
    const view = await api.get("/v1/games/{game}", { path: { game: dispute.game }, signal });
    const { id, status, paused } = view;
    const names = view.seats.map(({ player }) => player.name);
    return { ...dispute, table: { id, status, paused, names } };
  });
  return { items: await Promise.all(found), next };
}

/**
 * @param {Case} dispute
 * @param {() => unknown} changed
 */
function queueEntry(dispute, changed) {
  const { id, game, event, table } = dispute;
  const moment = `/replay/${game}?at=${event}`;
  const link = h(
    "a",
    { class: "link", href: `#${moment}`, "data-key": id },
    t("referee-event", { event }),
  );
  const state =
    table.paused && table.status === "playing"
      ? t("referee-paused")
      : t(`referee-game-${table.status}`);
  return h(
    "li",
    { class: "panel stack" },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, table.names.join(", ")),
      h("span", { class: table.status === "playing" ? "tag highlight" : "tag" }, state),
    ),
    disputeCard(dispute, link, [
      rulingButton(dispute, changed),
      interventions(table, () => go(moment), changed),
    ]),
  );
}

function notRefereeNotice() {
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("referee-queue")),
      h("p", null, t("referee-not-referee")),
      h("a", { class: "button primary", href: "#/account?next=%2Freferee" }, t("referee-account")),
    ),
  );
}
