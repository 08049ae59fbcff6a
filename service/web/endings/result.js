// The result of a match: who won, the places, who buys the beer, and a rematch. It follows rulings.

import { fill, h, setTitle, stylesheet } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { followOwnFeed } from "../core/own-feed.js";
import { disputeBar, disputeButton } from "../disputes/at-table.js";
import { sound } from "../play/sound.js";
import { tournamentLink } from "../play/terms.js";
import { proofLine } from "../proof/line.js";
import { button } from "../shell/controls.js";
import { announce, showError } from "../shell/notices.js";
import { poll } from "../shell/polling.js";
import { carryAhead } from "./carry.js";
import { debt, debtsOf, sharedPlaceNote } from "./debt.js";
import { portrait } from "./people.js";
import { standings, whyEnded } from "./places.js";
import { rematch } from "./rematch.js";
import { heading, lastEnding, roundEnd } from "./round-end.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following, Stage } from "../play/following.js" */

stylesheet("/web/endings/result.css");

const CONFETTI = 24;

/**
 * @param {Following} game
 * @param {AbortSignal} signal
 * @returns {Stage}
 */
export function result(game, signal) {
  const { id, last_round, ruling, abandoned_for } = game.view;
  const played = !game.unseated && Boolean(last_round || ruling || abandoned_for === "voided");
  const disputes = disputeBar(game, signal);
  const [outcome, places] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const lastRound = h("section", { class: "panel stack", tabindex: -1, hidden: true });
  const toLastRound = button(t("endings-to-last-round"), showLastRound, {
    class: "to-last-round",
    hidden: true,
  });
  const summary = h(
    "section",
    { class: "panel stack" },
    outcome,
    toLastRound,
    disputes.element,
    rematch(game, signal),
    places,
    h(
      "div",
      { class: "row ways" },
      tournamentLink(game.view),
      played && h("a", { class: "button", href: `#/replay/${id}` }, t("endings-replay")),
      h("a", { class: "button", href: "#/" }, t("play-home")),
      played && disputeButton(game),
    ),
    played && proofLine(id, signal),
  );
  const element = h(
    "div",
    { class: "page narrow result" },
    h("div", { class: "columns" }, summary, lastRound),
  );
  /** @type {string | undefined} The ruling that is on the screen. */
  let drawn;

  function showLastRound() {
    lastRound.focus({ preventScroll: true });
    lastRound.scrollIntoView({ behavior: "smooth" });
  }

  function drawOutcome() {
    const { view, unseated } = game;
    const held = (view.ruling ?? view.result)?.places;
    const title = unseated ? t(`play-lost-seat-${unseated}`) : headline(view, held);
    fill(
      outcome,
      outcomeHead(view, held, title),
      view.ruling && h("p", { class: "ruling" }, t(`endings-ruling-${view.ruling.verdict}`)),
      debtsOf(view).map(debt),
      sharedPlaceNote(view),
    );
    fill(places, held && standings(view, held), !view.tournament && carryAhead(view));
    setTitle(title);
    if (drawn) announce(title);
  }

  /** @type {Stage["update"]} */
  function update(newEvents) {
    const { view, recent } = game;
    const holding = JSON.stringify(view.ruling);
    if (holding !== drawn) drawOutcome();
    drawn = holding;
    const ending = view.result && lastEnding(recent);
    if (ending && ending.type !== "player_left" && lastRound.hidden) {
      fill(lastRound, h("h2", null, heading(ending)), roundEnd(ending, view));
      lastRound.hidden = toLastRound.hidden = false;
      element.classList.remove("narrow");
    }
    const won = view.you && (view.ruling ?? view.result)?.places?.[view.you.seat] === 1;
    if (won && newEvents.some(({ type }) => type === "game_finished")) sound("win");
    disputes.update(newEvents);
  }

  if (played) followRulings(game, signal);
  return { element, update };
}

/**
 * Asks for the view again when a player hears of a ruling. Watchers hear of none, so all poll too.
 * @param {Following} game
 * @param {AbortSignal} signal
 */
function followRulings(game, signal) {
  const refresh = oneAtATime(() => game.refresh());
  followOwnFeed(signal, ({ notices }) => {
    if (notices.some((notice) => notice.type === "ruled" && notice.game === game.view.id))
      refresh().catch(showError);
  }).catch(showError);
  poll(refresh, signal);
}

/**
 * Draws the winners' faces over the headline, with confetti if the viewer is one of them.
 * @param {Api["View"]} view
 * @param {readonly number[] | null | undefined} places
 * @param {string} title
 */
export function outcomeHead(view, places, title) {
  const { seats, you, ruling } = view;
  const winners = seats.filter(({ seat }) => places?.[seat] === 1);
  const place = you && places?.[you.seat];
  const left = you && seats[you.seat].departure;
  const lines = [
    left && !ruling?.places && t(`endings-you-left-${left.reason}`),
    !ruling?.places && whyEnded(view),
    place && place > 1 && t("endings-your-place", { place }),
  ];
  const scraps = Array.from({ length: place === 1 ? CONFETTI : 0 }, (_, n) =>
    h("i", { style: { "--across": n / CONFETTI, "--late": ((n * 7) % 11) / 11 } }),
  );
  return h(
    "header",
    { class: place === 1 ? "outcome-head won" : "outcome-head" },
    scraps.length > 0 && h("div", { class: "confetti" }, scraps),
    winners.length > 0 &&
      h(
        "div",
        { class: "podium crowned" },
        winners.map(({ seat }) => portrait(view, seat)),
      ),
    h("h1", null, title),
    ruling?.verdict !== "void" && h("p", null, lines.filter(Boolean).join(" ")),
  );
}

/**
 * @param {Api["View"]} view
 * @param {readonly number[] | null | undefined} places
 */
function headline({ seats, you }, places) {
  if (!places) return t("endings-no-result");
  const winners = seats.filter(({ seat }) => places[seat] === 1).map(({ player }) => player.name);
  if (you && places[you.seat] === 1)
    return winners.length > 1 ? t("endings-you-share-win") : t("endings-you-win");
  return t("endings-wins", { who: series(winners), count: winners.length });
}
