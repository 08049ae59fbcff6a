// The controls for a player's moves. They show what `offers` gives, and send its commands.

import { fill, h, setText, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { showError } from "../shell/notices.js";
import { wasPassedHand } from "../table/deeds.js";
import { wantsHints } from "./hints.js";
import { line } from "./line.js";
import { askName } from "./naming.js";
import { offers } from "./offers.js";

/** @import { Api } from "../core/types.js" */
/** @import { Command, Following } from "../play/following.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Cards, Control, Objection, Offer, Offers } from "./offers.js" */
/** @import { Pack } from "../play/pack.js" */

stylesheet("/web/moves/actions.css");

/**
 * A control rests for this long after its move, unless another card is chosen. Quick bots can bring
 * the turn back between the two taps of a double tap.
 */
const REST = 800;
/** The stock rests with the button that draws. */
const SIDE = { stock: "left", draw: "left", call: "middle", main: "right" };

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {Hand} hand
 */
export function actions(game, pack, hand) {
  const buttons = { draw: control("draw"), call: control("call"), main: control("main") };
  const note = line();
  const row = h("div", { class: "actions" }, Object.values(buttons));
  const element = h("div", { class: "moves" }, note.element, row);
  const heldNote = h("p", { role: "status" });
  /** @type {Offers} */
  let offered;
  /** @type {Cards} */
  let chosen = [];
  /** @type {{ key: Control, objection: Objection } | null} The tap that waits to be insisted on. */
  let objected = null;
  /** @type {{ key: Control, command: Command, after: number } | null} Until its control has rested. */
  let last = null;
  /** @type {Promise<void> | null} A command on its way, or held by the table's pause or break. */
  let sending = null;
  /** @type {{ table: string, dialog: AbortController } | null} While a suit or rank is asked for. */
  let naming = null;
  /** The table as it was when the pile was tapped to ask about its top card. */
  let askedAt = "";

  /** @param {Control} key */
  function control(key) {
    const onclick = () => press(key).catch(showError);
    return h("button", { type: "button", class: `button ${key}`, "data-key": key, onclick });
  }

  /** @param {Control} key */
  async function press(key) {
    if (key === "call" && last?.key !== "call") {
      await sending; // so that a call never overtakes its move
      if (laidUnseen() && offered.call.label === "call-and-lay") return send(key, { type: "call" });
    }
    if (sending || rests(key)) return;
    const { objection } = offered[key];
    if (!objection) return make(key);
    objected = { key, objection };
    redraw();
  }

  /** @param {Control} key */
  function rests(key) {
    return last !== null && SIDE[last.key] === SIDE[key];
  }

  /** Whether cards have gone without a call, and the view does not show that yet. */
  function laidUnseen() {
    return last?.command.type === "play" && !last.command.call && last.after === game.view.seq;
  }

  async function insist() {
    if (objected && !sending) await make(objected.key);
  }

  /** @param {Control} key */
  async function make(key) {
    const { command, names } = offered[key];
    if (!command) return;
    if (!names) return send(key, command);
    const after = game.view.seq;
    const kept = game.view.you?.hand.filter((card) => !offered.raised.includes(card)) ?? [];
    naming = { table: tableOf(game.view), dialog: new AbortController() };
    const named = await askName(names, pack, kept, naming.dialog.signal);
    naming = null;
    if (named) await send(key, { ...command, ...named }, after);
  }

  /**
   * @param {Control} key
   * @param {Command} command
   */
  async function send(key, command, after = game.view.seq) {
    const move = { key, command, after };
    const wake = () => {
      if (last === move) last = null;
      redraw();
    };
    if (SIDE[key] === "left") hand.clear();
    chosen = hand.chosen();
    [last, objected, sending] = [move, null, game.send(command, after)];
    redraw();
    try {
      await sending;
      setTimeout(wake, REST);
    } catch (error) {
      last = null;
      throw error;
    } finally {
      sending = null;
      redraw();
    }
  }

  function redraw() {
    const { view } = game;
    if (!view.you) return;
    const position = { view, you: view.you, pack, hints: wantsHints() };
    offered = offers(position, hand.chosen());
    if (objected && offered[objected.key].objection !== objected.objection) objected = null;
    if (objected) {
      const { key, objection } = objected;
      note.object(
        objection,
        offered[key].command && insist,
        SIDE[key] === "left" ? "end" : "start",
      );
    } else {
      if (offered.raised.length) askedAt = "";
      const passed = wasPassedHand(game.recent, view.you.seat);
      note.describe(position, offered, { pile: askedAt === tableOf(view), passed });
    }

    hand.mark(offered);
    hand.element.classList.toggle("laying", Boolean(sending) && last?.command.type === "play");
    for (const key of /** @type {const} */ (["draw", "call", "main"])) {
      const { command, objection, lit } = offered[key];
      const off = !(command || objection) || rests(key) || (sending !== null && key !== "call");
      fill(buttons[key], wording(offered[key], offered.raised.length, view));
      buttons[key].setAttribute("aria-disabled", String(off));
      buttons[key].classList.toggle("lit", Boolean(lit) && !off && !sending);
      buttons[key].classList.toggle("faint", position.hints && Boolean(objection));
    }
    setText(heldNote, sending && view.round?.break ? t("moves-move-held") : "");
  }

  /** @param {Api["You"]} you */
  function update({ hand: held }) {
    if (String(hand.chosen()) !== String(chosen.filter((card) => held.includes(card))))
      objected = last = null;
    chosen = hand.chosen();
    if (naming && naming.table !== tableOf(game.view)) naming.dialog.abort();
    redraw();
  }

  const stock = () => press("stock").catch(showError);
  const pile = async () => {
    if (offered.raised.length && offered.main.label !== "accept")
      return press("main").catch(showError);
    [askedAt, objected] = [tableOf(game.view), null];
    redraw();
  };
  hand.onLay(pile);
  return { element, heldNote, update, stock, pile };
}

/**
 * @param {Offer} offer
 * @param {number} count How many cards are raised.
 * @param {Api["View"]} view
 */
function wording({ label, objection }, count, { round }) {
  if (label === "lay" && count > 1) return t("moves-lay-several", { count });
  if (label === "call-and-lay")
    return [t("moves-label-call"), " ", h("small", null, t("moves-and-lay"))];
  const owed = label === "draw" && !objection && round?.penalty?.cards;
  return [t(`moves-label-${label}`), owed ? h("small", { "aria-hidden": true }, `+${owed}`) : null];
}

/**
 * Returns a string that changes whenever play moves on, and a choice made before is out of date.
 * @param {Api["View"]} view
 */
function tableOf({ round, you, paused }) {
  return String([round?.number, round?.turn, round?.top, you?.hand, paused]);
}
