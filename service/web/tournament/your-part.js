// The player's own panel: the button to enter, requests for a place, their table, and how they stand.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { join } from "../people/joining.js";
import {
  fetchTournamentRequests,
  holderOfRequests,
  placeRequests,
} from "../people/place-requests.js";
import { entrantRecords, knownToTournament } from "../people/records.js";
import { button, confirmed } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { poll } from "../shell/polling.js";
import { deadlineText } from "../waiting/deadline.js";
import { whyClosed } from "./entry.js";
import { untilShown } from "./following.js";
import { askForPlaces } from "./places.js";
import { prospects } from "./prospects.js";
import { latestTable, setStatus } from "./requests.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

/**
 * @typedef {ReturnType<typeof prospects> & {
 *   you: Api["YourPart"], table?: Api["TableView"], deadline: string, barred: string | null,
 * }} Part
 */

const PLAIN = { "data-key": "your-part" };
const PRIMARY = { ...PLAIN, class: "button primary" };

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {string | null} invite
 * @param {() => void} showStandings
 */
export function yourPart(followed, invite, showStandings) {
  const { path } = followed;
  const own = h("div", { class: "stack" });
  const show = stableList(own, draw);
  const fetchRequests = () => fetchTournamentRequests(followed.tournament);
  const requests = placeRequests(holderOfRequests(followed.tournament), fetchRequests, () =>
    followed.onChange?.(),
  );
  /** @type {import("../people/place-requests.js").Request[]} */
  let waiting = [];
  /** @type {string | null} The entrant for whom requests were last fetched. */
  let checked = null;

  /** @param {Part} part */
  function draw({ you: { entrant, role, status, rank }, table, deadline, barred, text, playing }) {
    if (!entrant) {
      const label = role ? t("tournament-play-too") : t("tournament-enter");
      const entry = !barred && button(label, enter, role ? PLAIN : PRIMARY);
      return notice(
        role ? t("tournament-you-referee") : (barred ?? t("tournament-join-in")),
        entry,
      );
    }
    if (table) return yourTable(table, entrant, deadline);
    if (playing)
      return notice(
        text,
        button(t("tournament-withdraw"), () => withdraw(entrant), PLAIN),
      );
    const comeBack = () => untilShown(followed, () => setStatus(followed, entrant, "active"));
    return notice(
      text,
      status === "withdrawn" && !rank
        ? button(t("tournament-come-back"), comeBack, PRIMARY)
        : button(t("tournament-see-standings"), showStandings, PLAIN),
    );
  }

  /**
   * @param {Api["TableView"]} table
   * @param {string} entrant
   * @param {string} deadline
   */
  function yourTable(table, entrant, deadline) {
    const others = table.names.filter((_, seat) => table.entrants[seat] !== entrant);
    const reported = table.reports.find((report) => report.entrant === entrant);
    const report = () =>
      askForPlaces(table, reported, t("tournament-send"), (body) =>
        api.post("/v1/tournaments/{tournament}/tables/{table}/reports", {
          path: { ...path, table: table.id },
          body,
        }),
      );
    return h(
      "section",
      { class: "panel your-table" },
      h("span", { class: "beer-mat", "aria-hidden": true }, table.number),
      h(
        "div",
        null,
        h("h2", null, t("tournament-your-table", { table: table.number })),
        h(
          "p",
          { class: "soft" },
          reported
            ? t("tournament-awaits-confirmation")
            : t("tournament-against", { names: series(others) }),
        ),
        deadline && !reported && h("p", null, deadline),
      ),
      h(
        "div",
        { class: "row" },
        table.game
          ? h("a", { ...PRIMARY, href: `#/game/${table.game}` }, t("tournament-go-to-table"))
          : button(
              reported ? t("tournament-change-report") : t("tournament-report"),
              report,
              PRIMARY,
            ),
        button(t("tournament-withdraw"), () => withdraw(entrant), { "data-key": "withdraw" }),
      ),
    );
  }

  async function enter() {
    const known = () => knownToTournament(followed.tournament);
    const joined = await join(entrantRecords(path.tournament), known, invite);
    if (joined) announce(joined.asked ? t("people-waiting") : t("tournament-entered"));
  }

  /** @param {string} entrant */
  async function withdraw(entrant) {
    if (await confirmed(t("tournament-really-withdraw"), t("tournament-withdraw")))
      await setStatus(followed, entrant, "withdrawn");
  }

  /** A player's request begins only when they enter, so most players need fetch it only once. */
  const refreshRequests = oneAtATime(async () => {
    const { role, entrant } = followed.tournament.you;
    if (role === "organiser" || waiting.length || entrant !== checked)
      waiting = await fetchRequests();
    checked = entrant;
    requests.show(followed.tournament.cancelled ? [] : waiting);
  });

  async function refresh() {
    await refreshRequests();
    const { tournament, round } = followed;
    const { you, status, cancelled } = tournament;
    const table =
      you.table && you.status === "active"
        ? await latestTable(followed, you.table, Number(you.table_number))
        : undefined;
    // An organiser who wants to play enters from the list of players.
    const concerned = you.entrant ? !cancelled : status !== "finished" && you.role !== "organiser";
    const asking = !table && waiting.some(({ part }) => part === "yours");
    const deadline = deadlineText(round?.deadline, Boolean(table?.game));
    const barred = whyClosed(tournament, invite);
    show(concerned && !asking ? [{ you, table, deadline, barred, ...prospects(followed) }] : []);
  }

  // A league's requests can come and go without any event of the tournament.
  if (followed.tournament.league) poll(refresh, followed.signal);
  return { element: h("div", { class: "stack" }, own, requests.element), refresh };
}

/**
 * @param {string} text
 * @param {Child} [action]
 */
export function notice(text, action) {
  return h("div", { class: "panel event-line event-notice" }, h("p", null, text), action);
}
