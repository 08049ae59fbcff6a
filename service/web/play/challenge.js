// The button under an opponent that accuses them of a fault.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following } from "./following.js" */

/**
 * @param {Following} game
 * @param {Api["SeatView"]} against
 */
export function challengeButton(game, { seat, player, left }) {
  const { you, paused, seats, rules } = game.view;
  if (!you || you.seat === seat || left || seats[you.seat].left) return null;
  const risk = rules.false_challenge === "draw" ? ` (${t("play-risks-card")})` : "";
  const label = [t("play-challenge"), risk && h("small", null, risk)];
  return button(label, () => game.send({ type: "challenge", seat }), {
    class: "challenge",
    title: t("play-challenge-explained"),
    "aria-label": `${t("play-challenge")}${risk} ${player.name}`,
    "aria-disabled": paused || !you.challenges_left,
    "data-key": `challenge-${seat}`,
  });
}
