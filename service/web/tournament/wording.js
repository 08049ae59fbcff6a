// A tournament's stage and a row's tags, in words that its screens and a club's site share.

import { t } from "../core/language.js";
import { score, tag } from "../host/data-table.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["TournamentDetails"]} tournament */
export function statusText(tournament) {
  const { status, rounds, cancelled } = tournament;
  if (cancelled) return t("undo-cancelled");
  const latest = latestRound(tournament);
  if (!latest || status !== "running") return t(`host-status-${status}`);
  return rounds && !latest.final
    ? t("tournament-round-of", { round: latest.number, rounds })
    : roundName(latest);
}

/**
 * @param {Api["TournamentDetails"]} tournament
 * @returns {Api["RoundSummary"] | undefined}
 */
export function latestRound({ seated_rounds }) {
  return seated_rounds[seated_rounds.length - 1];
}

/** @param {{ number: number, final: boolean }} round */
export function roundName({ number, final }) {
  return final ? t("tournament-final") : t("host-round", { round: number });
}

/** @param {Api["EntrantView"]["status"]} status */
export function statusTag(status) {
  const tone = status === "disqualified" ? "bad" : "";
  return status !== "active" && tag(t(`tournament-status-${status}`), tone);
}

/**
 * Returns the tags that explain why a rank may not follow from the points.
 * @param {Api["StandingRow"]} row
 */
export function notes({ status, final_place, penalties }) {
  return [
    final_place !== null && tag(t("tournament-final"), "good"),
    statusTag(status),
    penalties > 0 && tag(`−${score(penalties)}`, "bad"),
  ];
}
