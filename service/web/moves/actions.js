// The buttons for a player's moves. An illegal move stays possible, for the others to challenge.

import { sleep } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { wantsHints } from "./hints.js";
import { askName } from "./naming.js";

/** @import { Api } from "../core/types.js" */
/** @import { Command, Following } from "../play/following.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Pack } from "../play/pack.js" */

/** The draw button stays busy this long, since a double tap would be a draw out of turn. */
const DOUBLE_TAP = 350;

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {Hand} hand
 */
export function actions(game, pack, hand) {
  const draw = button(
    t("moves-draw"),
    () => Promise.all([move({ type: "draw" }), sleep(DOUBLE_TAP)]),
    { "data-key": "draw" },
  );
  const call = button(t("moves-call"), callOut, { class: "button call", "data-key": "call" });
  const main = button(t("moves-lay"), () => mainAction().act(), { "data-key": "main" });
  const element = h("div", { class: "actions" }, draw, call, main);
  const heldNote = h("p", { role: "status" });
  /** @type {Promise<void> | null} A move, while the table's pause or break holds it. */
  let moving = null;

  const held = () => game.view.you?.hand ?? [];
  const leavesOne = () => hand.chosen().length > 0 && held().length - hand.chosen().length === 1;

  /**
   * @param {Command} command
   * @param {number} [after]
   */
  async function move(command, after) {
    if (moving) return;
    moving = game.send(command, after);
    hand.element.classList.toggle("laying", command.type === "play");
    noteHeldMove();
    try {
      await moving;
    } finally {
      moving = null;
      hand.element.classList.remove("laying");
      noteHeldMove();
    }
  }

  function noteHeldMove() {
    const text = moving && game.view.round?.break ? t("moves-move-held") : "";
    if (heldNote.textContent !== text) heldNote.textContent = text;
  }

  async function lay(call = false) {
    const [cards, after] = [hand.chosen(), game.view.seq];
    if (!cards.length) return toast(t("moves-choose-first"));
    const toName = pack.toName(cards, held());
    const named = toName ? await askName(toName, pack) : {};
    if (named) await move({ type: "play", cards, call, ...named }, after);
  }

  /**
   * Calls "last card", with the play or after any move in flight, so that it never arrives first.
   */
  async function callOut() {
    if (!moving && leavesOne()) return lay(true);
    await moving;
    await game.send({ type: "call" });
  }

  function mainAction() {
    const legal = game.view.you?.legal;
    const chosen = hand.chosen();
    if (game.view.round?.phase === "closing") {
      return {
        label: t("moves-accept"),
        act: () => game.send({ type: "accept" }),
        right: legal?.accept,
      };
    }
    if (legal?.stand && !chosen.length) {
      return { label: t("moves-stand"), act: () => move({ type: "stand" }), right: true };
    }
    const fits = chosen.some((card) => legal?.cards?.includes(card));
    const label =
      chosen.length > 1 ? t("moves-lay-several", { count: chosen.length }) : t("moves-lay");
    return { label, act: lay, right: wantsHints() ? fits : chosen.length > 0 };
  }

  /** @param {Api["You"]} you */
  function update({ legal, owes_call }) {
    const { round, paused } = game.view;
    const hints = wantsHints();
    const { label, right } = mainAction();
    const closing = round?.phase === "closing";
    noteHeldMove();
    draw.disabled = call.disabled = paused || closing;
    main.disabled = paused || (closing && !legal.accept);
    main.textContent = label;
    main.classList.toggle("primary", Boolean(right));
    main.classList.toggle("faint", !right);
    draw.classList.toggle("faint", hints && !legal.draw);
    draw.classList.toggle("primary", hints && legal.draw && !legal.cards?.length);
    call.classList.toggle("due", hints && !call.disabled && (owes_call || leavesOne()));
    fill(call, t("moves-call"), leavesOne() && h("small", null, " ", t("moves-and-lay")));
  }

  return { element, heldNote, update, stock: () => draw.click(), pile: () => main.click() };
}

/**
 * @param {Following} game
 * @param {Api["SeatView"]} against
 */
export function challengeButton(game, { seat, player, left }) {
  const { you, paused, seats, rules } = game.view;
  if (!you || you.seat === seat || left || seats[you.seat].left) return null;
  const risk = rules.false_challenge === "draw" ? ` (${t("moves-risks-card")})` : "";
  const label = [t("moves-challenge"), risk && h("small", null, risk)];
  return button(label, () => game.send({ type: "challenge", seat }), {
    class: "button danger challenge",
    "aria-label": `${t("moves-challenge")}${risk} ${player.name}`,
    "aria-disabled": paused || !you.challenges_left,
    "data-key": `challenge-${seat}`,
  });
}
