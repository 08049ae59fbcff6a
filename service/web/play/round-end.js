// Shows how a round ended: the count of the hands, or a challenge's verdict.

import { card } from "../cards/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";
import { spoken } from "./narration.js";
import { prompt } from "./prompt.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event, Following } from "./following.js" */

/** @param {Event} event */
export function endsRound(event) {
  if (event.type === "challenge_made") return event.fault !== null;
  return event.type === "round_counted" || event.type === "player_left";
}

/**
 * Opens the dialog of a round's end. The next round has begun behind it, so it says whose turn it
 * is.
 * @param {Event} event
 * @param {Following} game
 * @param {AbortSignal} signal
 */
export function showRoundEnd(event, game, signal) {
  const closed = new AbortController();
  const status = prompt(AbortSignal.any([signal, closed.signal]), { warns: false });
  let close = () => {};
  dialog(heading(event), (done) => {
    close = done;
    const onward = button(t("play-play-on"), done, { class: "button primary", autofocus: true });
    return [roundEnd(event, game.view), h("div", { class: "onward" }, status.element, onward)];
  }).then(() => closed.abort());
  return { close, update: () => status.update(game.view) };
}

/** @param {Event} event */
export function heading({ type }) {
  return type === "round_counted"
    ? t("play-count")
    : type === "challenge_made"
      ? t("play-caught")
      : t("play-thrown-in");
}

/**
 * @param {Event} event
 * @param {Api["View"]} view
 */
export function roundEnd(event, view) {
  if (event.type === "round_counted") return count(event, view);
  if (event.type !== "challenge_made") return h("p", null, spoken(event, view));
  const cost = view.last_round?.lost[event.against];
  return h(
    "div",
    { class: "verdict stack" },
    h(
      "p",
      null,
      spoken(event, view),
      " ",
      h("a", { href: `#/rules?rule=${event.rule}` }, t("play-rule"), " ", event.rule),
    ),
    cost
      ? h(
          "b",
          null,
          t("narration-loses", { who: view.seats[event.against].player.name, count: cost }),
        )
      : null,
  );
}

/**
 * @param {Api["RoundCounted"]} counted
 * @param {Api["View"]} view
 */
function count({ hands, points, lost }, { seats }) {
  const rows = seats
    .filter(({ left }) => !left)
    .toSorted((a, b) => lost[b.seat] - lost[a.seat] || points[b.seat] - points[a.seat])
    .map(({ seat, player }) =>
      h(
        "li",
        { class: lost[seat] ? "loser" : null },
        h("b", null, player.name),
        h("span", { class: "points" }, t("play-points", { count: points[seat] })),
        h(
          "span",
          { class: "cards" },
          hands[seat].map((name) => h("span", null, card(name))),
        ),
        lost[seat] > 0 && h("span", { class: "cost" }, t("play-cost", { count: lost[seat] })),
      ),
    );
  return h("ol", { class: "count" }, rows);
}
