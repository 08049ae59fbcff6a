// The page that says who changed what in a tournament or a league, and when.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { pagedList } from "../shell/paged-list.js";
import { subpage } from "./subpage.js";

/** @import { Api } from "../core/types.js" */

const PAGE = 30;

/** @type {import("../core/types.js").Screen} */
export default async function historyScreen({ params: { league, tournament }, signal }) {
  const { name } = await (league
    ? api.get("/v1/leagues/{league}", { path: { league }, signal })
    : api.get("/v1/tournaments/{tournament}", { path: { tournament }, signal }));
  const toLeague = h("a", null, t("records-of-league"));
  const note = h("p", { class: "soft", hidden: true }, t("records-in-league"), " ", toLeague);

  /** @param {string} [after] */
  async function fetchPage(after) {
    const query = { after: after ? Number(after) : undefined, limit: PAGE };
    const page = await (league
      ? api.get("/v1/leagues/{league}/history", { path: { league }, query, signal })
      : api.get("/v1/tournaments/{tournament}/history", { path: { tournament }, query, signal }));
    note.hidden = !page.league;
    toLeague.hidden = !page.league || !(await takesPartIn(page.league));
    toLeague.href = `#/league/${page.league}/history`;
    return { ...page, items: page.items.map((entry) => ({ ...entry, id: String(entry.seq) })) };
  }

  const list = pagedList(fetchPage, line, { empty: "", more: t("records-earlier") });
  await list.refresh();
  const back = league ? `#/league/${league}` : `#/tournament/${tournament}?tab=more`;
  return subpage(
    t("records-history"),
    name,
    back,
    h("div", { class: "panel stack" }, note, list.element),
  );
}

/** @param {string} league Its history is for its members and organisers, and not for guests. */
async function takesPartIn(league) {
  const { role, division } = await api.get("/v1/leagues/{league}", { path: { league } });
  return Boolean(role || division);
}

/** @param {Api["HistoryEntry"]} entry */
function line({ at, by, from_league, text, times }) {
  const who = by?.name ?? (from_league ? t("records-by-league") : t("records-by-server"));
  const local = Object.entries(times).reduce(
    (sentence, [written, time]) => sentence.replaceAll(written, dateTime(time)),
    text,
  );
  const note = h("small", { class: "soft" }, `${who} · ${dateTime(at)}`);
  return h("li", { class: "event-line" }, h("span", null, local, note));
}
