// A tournament's date and place, and what follows from them: its start, and its results' dates.

import { fill, h, setText } from "../core/dom.js";
import { t } from "../core/language.js";
import { localTime, particularLines, timeInput, when } from "../host/dates.js";
import { field } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export function schedule(followed) {
  const lines = h("div", { class: "event-title" });
  const note = h("p", { class: "panel", role: "status" });
  const element = h("div", { class: "stack" }, lines, note);

  function refresh() {
    fill(lines, particularLines(followed.tournament));
    const text = consequence(followed.tournament);
    setText(note, text);
    lines.hidden = !lines.firstChild;
    note.hidden = !text;
    element.hidden = lines.hidden && note.hidden;
  }

  return { element, refresh };
}

/** @param {Api["TournamentDetails"]} tournament */
function consequence({ status, starts_at, auto_start, start_missed, played_at, you }) {
  if (start_missed)
    return you.role === "organiser" ? t("dates-missed-organiser") : t("dates-missed");
  if (status === "signing_up" && auto_start && starts_at && Date.parse(starts_at) > Date.now())
    return t("dates-starts-by-itself", { time: when(starts_at) });
  return status === "running" && played_at && you.role
    ? t("dates-results-dated", { time: when(played_at) })
    : "";
}

/**
 * Builds the folded field for when a table was played. It offers the date that another table of
 * the round has. `chosen` leaves the date out of a request unless it is to change.
 * @param {FollowedTournament} followed
 * @param {Api["TableView"]} table
 */
export function playedField({ tournament, round }, table) {
  const usual = table.result ? table.result.played_at : tournament.played_at;
  const others = !table.result && round?.number === table.round ? round.tables : [];
  const offered = others.find(({ result }) => result?.played_at)?.result?.played_at ?? usual;
  const { input, chosen } = timeInput(offered, { max: localTime(Date.now()), oninput: sumUp });
  const summary = h("summary");
  const element = h(
    "details",
    { class: "event-more played-at", hidden: Boolean(table.game) },
    summary,
    field(t("dates-played-at"), input, t("dates-played-hint")),
  );

  function sumUp() {
    const time = chosen();
    summary.textContent = time ? t("dates-played", { time: when(time) }) : t("dates-earlier");
  }

  sumUp();
  input.addEventListener("invalid", () => (element.open = true));
  return { element, chosen: () => (chosen() === usual ? {} : { played_at: chosen() }) };
}

/** @param {Api["TableResult"] | null} result */
export function playedLine(result) {
  if (!result?.played_at) return null;
  const played = t("dates-played", { time: when(result.played_at) });
  const text = result.brings_debts ? played : `${played} · ${t("dates-no-debts")}`;
  return h("small", { class: "soft" }, text);
}
