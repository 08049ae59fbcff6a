// Says in a sentence how an entrant who has no table to go to stands.

import { t } from "../core/language.js";
import { latestRound } from "./wording.js";

/** @import { Api } from "../core/types.js" */

/**
 * Returns the sentence, and whether they may still get a table.
 * @param {Pick<Api["Seating"], "tournament">} seating
 * @returns {{ text: string, playing: boolean }}
 */
export function prospects({ tournament }) {
  const { you, format, entrants } = tournament;
  const out = (/** @type {string} */ text) => ({ text, playing: false });
  if (you.status === "disqualified") return out(t("tournament-you-are-disqualified"));
  if (you.rank) {
    const place = t("tournament-place-of", { place: you.rank, players: entrants });
    return out(you.rank === 1 ? t("tournament-you-won") : t("tournament-you-came", { place }));
  }
  if (you.status === "withdrawn") return out(t("tournament-you-withdrew"));
  if (you.knocked_out)
    return out(format === "knockout" ? t("tournament-knocked-out") : t("tournament-missed-cut"));

  const latest = latestRound(tournament);
  if (!latest) return { text: t("tournament-you-are-in"), playing: true };
  const isLast = latest.final || (latest.number === tournament.rounds && !tournament.final);
  const isCut = !isLast && (format === "knockout" || latest.number === tournament.rounds);
  const waiting = tournament.seated_rounds.some(({ pending }) => pending);
  if (isLast) return out(you.seated ? t("tournament-played-last") : t("tournament-no-seat-left"));
  if (!waiting)
    return { text: isCut ? t("tournament-you-go-on") : t("tournament-next-round"), playing: true };
  if (!you.seated) return { text: t("tournament-sitting-out"), playing: true };
  return { text: isCut ? t("tournament-cut-awaited") : t("tournament-others-play"), playing: true };
}
