// The tags that list a table's settings.

import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { houseRuleTags } from "../rules/house-rules.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["View"]} view */
export function tableTerms({ mode, settings, rules, practice, forfeit, tournament }) {
  const terms = [
    t(`play-mode-${mode}`),
    settings.turn_seconds
      ? t("play-per-turn", { seconds: settings.turn_seconds })
      : t("play-no-clock"),
    settings.public && t("play-public"),
    practice && t("play-practice"),
    forfeit && t("play-played-for", { forfeit }),
    tournament?.ends_at && t("play-last-deal", { time: dateTime(tournament.ends_at) }),
  ];
  return h(
    "p",
    { class: "row terms" },
    terms.map((term) => term && h("span", { class: "tag" }, term)),
    houseRuleTags(rules, settings),
  );
}

/** @param {Api["View"]} view */
export function tournamentLink({ tournament }) {
  return (
    tournament &&
    h("a", { class: "button", href: `#/tournament/${tournament.id}` }, t("play-to-tournament"))
  );
}
