// The places of a finished match, each with its reason.

import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { person } from "./people.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["View"]} view
 * @param {readonly number[]} places Those that hold, which are a referee's if there is a ruling.
 */
export function standings(view, places) {
  const { seats, placing, ruling } = view;
  const rows = [...seats]
    .sort((a, b) => places[a.seat] - places[b.seat])
    .map(({ seat }) =>
      h(
        "li",
        { value: places[seat], class: places[seat] === 1 ? "first" : null },
        h("span", { class: "place" }, places[seat]),
        person(view, seat),
        h("small", { class: "soft" }, ruling ? asPlayed(view, seat, places) : why(view, seat)),
      ),
    );
  return [
    h("ol", { class: "list places" }, rows),
    placing && !ruling && h("small", { class: "soft" }, t(`endings-ranked-${placing.ranking}`)),
  ];
}

/**
 * Says what ended the match.
 * @param {Api["View"]} view
 */
export function whyEnded({ seats, placing, abandoned_for, ruling }) {
  if (placing?.ended === "out") {
    const out = seats.filter(({ left, starting_cards }) => !left && !starting_cards);
    const who = series(out.map(({ player }) => player.name));
    return t("endings-ended-out", { who, count: out.length });
  }
  if (placing) return t(`endings-ended-${placing.ended}`);
  const byRuling = abandoned_for === "voided" && ruling;
  return abandoned_for && !byRuling && t(`endings-abandoned-${abandoned_for}`);
}

/**
 * @param {Api["View"]} view
 * @param {number} seat
 */
function why({ seats, placing }, seat) {
  const { departure, starting_cards } = seats[seat];
  if (departure) return t(`endings-left-${departure.reason}`);
  if (!placing) return null;
  const { ground, cards, points } = placing.seats[seat];
  const had = t(`endings-had-${placing.ranking}`, { count: cards });
  const out = !starting_cards && t("endings-went-out");
  const tie =
    (ground === "points" || ground === "shared") && t(`endings-tie-${ground}`, { points });
  return [out, ground !== "out" && cards > 0 && had, tie].filter(Boolean).join(" ");
}

/**
 * Compares a referee's place with the one that was played for.
 * @param {Api["View"]} view
 * @param {number} seat
 * @param {readonly number[]} places
 */
function asPlayed({ result }, seat, places) {
  const place = result?.places[seat];
  if (!place) return t("endings-placed-by-referee");
  return place === places[seat] ? t("endings-as-played") : t("endings-moved", { place });
}
