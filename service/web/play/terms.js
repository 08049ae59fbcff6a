// What kind of table this is.

import { h } from "../core/dom.js";
import { moment } from "../core/language.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["View"]} view */
export function tableTerms({ mode, settings, practice, forfeit, tournament }) {
  const terms = [
    w.modes[mode],
    settings.turn_seconds ? w.perTurn(settings.turn_seconds) : w.noClock,
    settings.public && w.public,
    practice && w.practice,
    forfeit && w.playedFor(forfeit),
    tournament?.ends_at && w.lastDeal(moment(tournament.ends_at)),
  ];
  return h(
    "p",
    { class: "row terms" },
    terms.map((term) => term && h("span", { class: "tag" }, term)),
  );
}

/** @param {Api["View"]} view */
export function tournamentLink({ tournament }) {
  return (
    tournament && h("a", { class: "button", href: `#/tournament/${tournament.id}` }, w.toTournament)
  );
}
