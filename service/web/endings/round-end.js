// Shows how a round ended: the count of the hands, or a challenge's verdict.

import { card } from "../cards/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { prompt } from "../moves/prompt.js";
import { button, dialog } from "../shell/controls.js";
import { showError } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event, Following } from "../play/following.js" */

/** @param {Event} event */
export function endsRound(event) {
  if (event.type === "challenge_made") return event.fault !== null;
  return event.type === "round_counted" || event.type === "player_left";
}

/**
 * Returns a function to call on each change, which shows how rounds end. Only the player closes the
 * dialog, and that says that they are ready (T6). An ending that comes meanwhile is added to it.
 * @param {Following} game
 * @param {AbortSignal} signal
 */
export function roundEnds(game, signal) {
  const status = prompt(signal, { warns: false });
  /** @type {HTMLElement | null} The endings in the dialog, while it is open. */
  let reading = null;
  /** @type {Event | undefined} */
  let shown;
  let telling = false;
  let close = () => {};
  signal.addEventListener("abort", () => close());

  /** @param {Event} ending */
  async function show(ending) {
    shown = ending;
    const told = roundEnd(ending, game.view);
    if (reading) return reading.append(h("h2", null, heading(ending)), told);
    reading = h("div", { class: "stack" }, told);
    await dialog(heading(ending), (done) => {
      close = done;
      const onward = button(t("endings-play-on"), done, {
        class: "button primary",
        autofocus: true,
      });
      return [reading, h("div", { class: "onward" }, status.element, onward)];
    });
    reading = null;
    await sayReady();
  }

  async function sayReady() {
    if (!shown || reading || telling || signal.aborted || !game.view.you?.legal.ready) return;
    telling = true;
    await game.send({ type: "ready" }).finally(() => (telling = false));
  }

  return (/** @type {Event[]} */ newEvents) => {
    // After a reload in the break, the ending is not new, but it is still to be read.
    const ending = (game.view.you?.legal.ready ? game.recent : newEvents).findLast(endsRound);
    status.update(game.view);
    (ending && ending !== shown ? show(ending) : sayReady()).catch(showError);
  };
}

/** @param {Event} event */
export function heading({ type }) {
  return type === "round_counted"
    ? t("endings-count")
    : type === "challenge_made"
      ? t("endings-caught")
      : t("endings-thrown-in");
}

/**
 * @param {Event} event
 * @param {Api["View"]} view
 */
export function roundEnd(event, view) {
  if (event.type === "round_counted") return count(event, view);
  if (event.type !== "challenge_made") return h("p", null, event.text);
  const rule = h("a", { href: `#/rules?rule=${event.rule}` }, t("endings-rule"), " ", event.rule);
  return h("p", { class: "verdict" }, event.text, " ", rule);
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
        h("span", { class: "points" }, t("endings-points", { count: points[seat] })),
        h(
          "span",
          { class: "cards" },
          hands[seat].map((name) => h("span", null, card(name))),
        ),
        lost[seat] > 0 && h("span", { class: "cost" }, t("endings-cost", { count: lost[seat] })),
      ),
    );
  return h("ol", { class: "count" }, rows);
}
