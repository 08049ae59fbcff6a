// The result of a match: the places, who buys the beer, and a rematch.

import { fill, h, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { tournamentLink } from "../play/terms.js";
import { citation } from "../rules/citation.js";
import { rematch } from "./rematch.js";
import { endsRound, heading, roundEnd } from "./round-end.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following, Stage } from "../play/following.js" */

/**
 * @param {Following} game
 * @param {unknown} _pack
 * @param {AbortSignal} signal
 * @returns {Stage}
 */
export function result(game, _pack, signal) {
  const again = rematch(game, signal);
  const element = h("div", { class: "page narrow result" });

  function update() {
    const { view, recent, unseated } = game;
    const { places, beers = [] } = view.ruling ?? view.result ?? {};
    const ending = view.result && recent.findLast(endsRound);
    document.title = `${t("play-game")} · Fero`;
    fill(
      element,
      h(
        "section",
        { class: "panel stack" },
        h("h1", null, unseated ? t(`play-lost-seat-${unseated}`) : headline(view, places)),
        view.ruling && h("p", { class: "ruling" }, t(`endings-ruling-${view.ruling.verdict}`)),
        whyAbandoned(game),
        places && standings(view, places),
        view.result && !view.ruling && howPlaced(view),
        beers.map((beer) => debt(view, beer)),
        again,
        h("div", { class: "row ways" }, nextLinks(game)),
      ),
      ending &&
        h(
          "section",
          { class: "panel stack" },
          h("h2", null, heading(ending)),
          roundEnd(ending, view),
        ),
    );
  }

  return { element, update };
}

/**
 * @param {Api["View"]} view
 * @param {number[] | null | undefined} places
 */
function headline({ seats, you }, places) {
  if (!places) return t("endings-no-result");
  const winners = seats.filter(({ seat }) => places[seat] === 1);
  if (winners.length > 1) return t("endings-shared-win");
  return winners[0].seat === you?.seat
    ? t("endings-you-win")
    : t("endings-wins", { who: winners[0].player.name });
}

/**
 * Says what decided the places, where a house rule did.
 * @param {Api["View"]} view
 */
function howPlaced({ rules, seats, last_round }) {
  const outOfRounds =
    rules.rounds &&
    last_round?.by !== "leave" &&
    seats.every((seat) => seat.left || seat.starting_cards);
  if (!outOfRounds && rules.ranking !== "after_loss") return null;
  const [text, rule] = outOfRounds
    ? [t("endings-last-round"), "H2"]
    : [t("endings-ranked-after-loss"), "H6"];
  return h("p", { class: "soft" }, text, " (", citation(rule), ")");
}

/** @param {Following} game */
function whyAbandoned({ recent }) {
  const abandoned = recent.find((event) => event.type === "game_abandoned");
  return abandoned && h("p", null, t(`endings-abandoned-${abandoned.reason}`));
}

/**
 * @param {Api["View"]} view
 * @param {number[]} places
 */
function standings({ seats, you }, places) {
  const rows = seats
    .toSorted((a, b) => places[a.seat] - places[b.seat])
    .map(({ seat, player, left }) =>
      h(
        "li",
        { value: places[seat], class: places[seat] === 1 ? "first" : null },
        h("span", { class: "place" }, places[seat]),
        h("b", null, player.name),
        seat === you?.seat && h("span", { class: "tag highlight" }, t("play-you")),
        left && h("span", { class: "tag" }, t("endings-left")),
      ),
    );
  return h("ol", { class: "list places" }, rows);
}

/**
 * @param {Api["View"]} view
 * @param {Api["Beer"]} beer
 */
function debt({ seats, forfeit }, { from, to }) {
  const [buyer, drinker] = [from, to].map((seat) => seats[seat].player.name);
  const text = forfeit
    ? t("endings-owes", { buyer, drinker, forfeit })
    : t("endings-buys", { buyer, drinker });
  return h("p", { class: "debt" }, pint(), text);
}

function pint() {
  return svg(
    "svg",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    svg("path", { d: "M33 19h5q5 0 5 5v7q0 5-5 5h-5v-4h4q2 0 2-2v-5q0-2-2-2h-4z", fill: "#fff" }),
    svg("path", { d: "M9 14h25v27q0 4-4 4H13q-4 0-4-4z", fill: "#f2b134" }),
    svg("path", { d: "M15.5 27v12M21.5 23v16M27.5 23v16", fill: "none" }),
    svg("path", {
      d: "M9 17C2 15 5 6 12 8c2-6 11-6 13-1 8-4 15 7 8 10H19v4q-3 5-6 0v-4z",
      fill: "#fff",
    }),
  );
}

/** @param {Following} game */
function nextLinks({ view, unseated }) {
  const replayable = !unseated && (view.result || view.last_round || view.ruling);
  return [
    tournamentLink(view),
    replayable && h("a", { class: "button", href: `#/replay/${view.id}` }, t("endings-replay")),
    h("a", { class: "button", href: "#/" }, t("play-home")),
  ];
}
