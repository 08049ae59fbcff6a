// A tournament's stage and a row's tags, in words that its screens and a club's site share.

import { t } from "../core/language.js";
import { score, tag } from "../host/data-table.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["TournamentDetails"]} tournament */
export function statusText({ status, seated_rounds, rounds, cancelled }) {
  if (cancelled) return t("undo-cancelled");
  const latest = seated_rounds.at(-1);
  if (!latest || status !== "running") return t(`host-status-${status}`);
  return rounds && !latest.final
    ? t("tournament-round-of", { round: latest.number, rounds })
    : roundName(latest);
}

/** @param {{ number: number, final: boolean }} round */
export function roundName({ number, final }) {
  return final ? t("tournament-final") : t("host-round", { round: number });
}

/**
 * Returns the tags that explain why a rank may not follow from the points.
 * @param {Api["StandingRow"]} row
 */
export function notes({ status, final_place, penalties }) {
  return [
    final_place !== null && tag(t("tournament-final"), "good"),
    status !== "active" &&
      tag(t(`tournament-status-${status}`), status === "disqualified" ? "bad" : ""),
    penalties > 0 && tag(`−${score(penalties)}`, "bad"),
  ];
}
