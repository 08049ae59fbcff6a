// The tables of the latest round, or of an earlier one.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { retrying } from "../host/retrying.js";
import { plain, search } from "../host/search.js";
import { button, checkbox, field, select } from "../shell/controls.js";
import { deadlineText } from "../waiting/deadline.js";
import { moveDeadline } from "./deadline.js";
import { roundNow } from "./requests.js";
import { cancelRound, swapSeats } from "./reseating.js";
import { reportsRead, tableCard } from "./table-card.js";
import { roundName } from "./wording.js";
import { notice } from "./your-part.js";

/** @import { Api } from "../core/types.js" */

const SMALL = { class: "button small" };
const WORTH_FILTERING = 6;

/** @param {import("./following.js").FollowedTournament} followed */
export function rounds(followed) {
  /** @type {number | undefined} */
  let earlier;
  /** @type {Api["TournamentRound"] | null} */
  let round = null;
  let seated = 0;

  const picker = select({ onchange: pick }, []);
  const progress = h("p", { class: "soft" });
  const sheets = h("a", SMALL, t("tournament-print-sheets"));
  const swap = button(t("tournament-swap"), () => swapSeats(followed), SMALL);
  const cancel = button(t("tournament-cancel-round"), () => cancelRound(followed), SMALL);
  const postpone = button(t("undo-move-deadline"), () => moveDeadline(followed), SMALL);
  const tools = h("div", { class: "row" }, sheets, swap, cancel, postpone);
  const deadline = h("p", { class: "round-deadline" });
  const gaps = h("div", { class: "stack" });
  const read = reportsRead();
  const unfinished = checkbox(t("tournament-only-unfinished"), { onchange: () => showPicked() });
  const finder = search(() => showPicked());
  const cards = h("div", { class: "table-cards" });
  const nothing = h("p", { class: "panel" }, t("tournament-not-seated"));
  const bar = h(
    "div",
    { class: "panel round-bar", hidden: true },
    h("div", { class: "round-picker" }, field(t("tournament-round"), picker), progress),
    deadline,
    finder.box,
    unfinished,
    tools,
  );

  /** @param {{ number: number, final: boolean }} option */
  const option = ({ number, final }) =>
    h("option", { value: number }, roundName({ number, final }));
  const showOptions = stableList(picker, option);
  const showCards = stableList(cards, (/** @type {import("./table-card.js").Card} */ card) =>
    tableCard(followed, card, cards),
  );

  const showGaps = stableList(gaps, (/** @type {number} */ number) =>
    notice(
      t("undo-round-open", { round: number }),
      button(t("undo-show-round"), () => {
        picker.value = String(number);
        pick();
      }),
    ),
  );

  const refresh = oneAtATime(async () => {
    const { length } = followed.tournament.seated_rounds;
    if (length !== seated || earlier === length) earlier = undefined;
    seated = length;
    const wanted = earlier;
    const fetched = await shownPart(wanted);
    if (wanted !== earlier) return; // another has been picked, and its refresh is queued
    round = fetched;
    showOptions(followed.tournament.seated_rounds.map(({ number, final }) => ({ number, final })));
    picker.value = String(earlier ?? followed.round?.number);
    draw();
  });

  /** Returns what is searched for. "Table 12" is sent as its number. */
  function searched() {
    const text = finder.text();
    const table = Number(/\d+/.exec(text)?.[0]);
    return table && plain(t("tournament-table", { table })) === plain(text) ? `${table}` : text;
  }

  /**
   * Returns a round with the tables that are to be shown.
   * @param {number | undefined} number By default the latest.
   */
  function shownPart(number) {
    const { round } = followed;
    const onlyOpen = !unfinished.hidden && Boolean(unfinished.querySelector(":checked"));
    const query = { search: searched(), unfinished: onlyOpen, limit: finder.wanted() };
    if (number) return roundNow(followed, number, query);
    if (!round) return null;
    const isEnough = !round.next || query.limit <= round.tables.length;
    return isEnough && !query.search && !onlyOpen ? round : roundNow(followed, round.number, query);
  }

  const showPicked = retrying(refresh, followed.signal);

  /** Takes the tables away at once, or a result could be entered in the wrong round. */
  function pick() {
    earlier = Number(picker.value);
    showCards([]);
    progress.textContent = "";
    showPicked();
  }

  function draw() {
    const { id, you, venue, status, public: open, cancelled, seated_rounds } = followed.tournament;
    const tables = round?.tables ?? [];
    const { tables: all = 0, pending = 0 } = seated_rounds[(round?.number ?? 0) - 1] ?? {};
    const staff = Boolean(you.role) && !cancelled;
    const mayReseat = you.role === "organiser" && !earlier && status === "running";

    nothing.hidden = Boolean(round);
    bar.hidden = !round;
    progress.textContent = t("tournament-progress", { done: all - pending, all });
    sheets.href = `#/tournament/${id}/sheets?round=${round?.number}`;
    sheets.hidden = !staff || venue === "online";
    swap.hidden = !mayReseat || !pending;
    cancel.hidden = !mayReseat || pending < all;
    deadline.textContent = deadlineText(round?.deadline, venue === "online");
    deadline.hidden = !round?.deadline || !pending || Boolean(earlier) || cancelled;
    postpone.hidden = !mayReseat || deadline.hidden || venue === "online";
    tools.hidden = sheets.hidden && swap.hidden && cancel.hidden;
    const behind = seated_rounds.filter(
      ({ number, pending }) => pending && number < (round?.number ?? 0),
    );
    showGaps(staff ? behind.map(({ number }) => number) : []);
    unfinished.hidden = all <= WORTH_FILTERING;

    showCards(
      finder
        .part(tables, all * (followed.tournament.table_size + 1))
        .map((table) => ({ table, read: read(table), you: you.entrant, staff, open })),
    );
  }

  nothing.hidden = true;
  return {
    element: h("div", { class: "stack" }, nothing, gaps, bar, cards, finder.footer),
    refresh,
  };
}
