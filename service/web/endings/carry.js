// Why someone begins a rematch with fewer cards than the others (M3).

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/**
 * Says of a finished match who will be short in its rematch.
 * @param {Api["View"]} view
 */
export function carryAhead({ seats, rules, result, last_round, ruling }) {
  if (!result || !last_round || ruling?.verdict === "void") return [];
  return seats.flatMap(({ seat, player }) => {
    const [count, usual] = [result.next_starting_cards[seat], rules.starting_cards ?? 0];
    const facts = { who: player.name, count, usual, cost: last_round.lost[seat] };
    return count < usual ? h("p", { class: "carry" }, t("endings-carry-ahead", facts)) : [];
  });
}

/**
 * Says of a rematch, until its first round has ended, who has begun short.
 * @param {Api["View"]} view
 */
export function carried({ seats, rules, rematch_of, last_round }) {
  const usual = rules.starting_cards ?? 0;
  return seats
    .filter(({ starting_cards }) => rematch_of && !last_round && starting_cards < usual)
    .map(({ player, starting_cards: count }) =>
      t("endings-carried", { who: player.name, count, usual }),
    )
    .join(" ");
}
