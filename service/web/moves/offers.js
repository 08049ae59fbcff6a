// What a player is offered: what is lit, what each control says, and the command that it sends.
// It touches no page, and takes all that is legal from the view.

/** @import { Api } from "../core/types.js" */
/** @import { Command } from "../play/following.js" */
/** @import { Pack } from "../play/pack.js" */
/** @typedef {readonly Api["Card"][]} Cards */
/** @typedef {{ you: Api["You"], pack: Pack, hints: boolean }} Player */
/** @typedef {Player & { view: Api["View"] }} Position */
/**
 * @typedef {"out-of-turn" | "drew-already" | "stopped" | "penalty" | "misfit" | "no-rychlik"
 *   | "uncalled" | "call-first" | "nothing-chosen" | "nothing-to-call"} Objection
 */
/**
 * One control. With an `objection`, a tap only explains it, and the `command` waits for the player
 * to insist. With neither, the control is off.
 * @typedef {object} Offer
 * @property {"draw" | "stand" | "accept" | "lay" | "close" | "call" | "call-and-lay"} label
 * @property {Command} [command]
 * @property {"suit" | "rank" | null} [names] What the player must still add to the command.
 * @property {Objection} [objection]
 * @property {boolean} [lit] Whether hints recommend it.
 */
/** @typedef {ReturnType<typeof offers>} Offers */
/** @typedef {"draw" | "call" | "main" | "stock"} Control The three buttons, and the stock. */

/**
 * Returns the controls, the `raised` cards in the order to lay them, and the cards that `fit`,
 * which is null while none are marked. A tap on the `ready` card stands for one on `main`.
 * @param {Position} position
 * @param {Cards} selection
 */
export function offers(position, selection) {
  const { view, you, hints } = position;
  const raised = selection.length ? arranged(position, selection) : obvious(position);
  const fit =
    hints && hasTurn(position) ? you.hand.filter((card) => fits(position, selection, card)) : null;
  /** @type {Record<Control, Offer>} */
  const controls = {
    draw: { label: "draw" },
    call: { label: "call" },
    main: { label: "lay" },
    stock: { label: "draw" },
  };
  if (view.round?.phase === "closing") {
    const command = you.legal.accept ? /** @type {const} */ ({ type: "accept" }) : undefined;
    controls.main = { label: "accept", command, lit: hints && you.legal.accept };
  } else if (view.round && !view.paused && !view.seats[you.seat].left) {
    controls.stock = draw(position, fit);
    controls.draw = you.legal.stand ? stand(position, fit) : controls.stock;
    controls.call = call(position, raised);
    controls.main = lay(position, raised, false);
  }
  const ready = raised.length === 1 && fit?.includes(raised[0]) ? raised[0] : null;
  return { ...controls, raised, fit, ready };
}

/**
 * Returns the selection after a tap on a card. With hints on, a card that cannot be laid with the
 * selection replaces it.
 * @param {Player} player
 * @param {Cards} selection
 * @param {Api["Card"]} card
 * @returns {Cards}
 */
export function toggled(player, selection, card) {
  const { you, pack, hints } = player;
  if (selection.includes(card)) return selection.filter((other) => other !== card);
  const joined = [...selection, card];
  if (!hints || isLegal(you, arranged(player, joined))) return joined;
  // Cards that do not fit yet may be gathered for a later turn.
  const gathering = !isLegal(you, [card]) && !isLegal(you, arranged(player, selection));
  return gathering && you.rychlik && pack.goesWith(card, selection) ? joined : [card];
}

/**
 * Returns a legal play that closes the round, if there is one.
 * @param {Api["You"]} you
 * @param {Pack} pack
 */
export function closingPlay(you, pack) {
  return playsOf(you).find((cards) => pack.closes(cards, you.hand));
}

/**
 * A wrong draw meets an objection even without hints, since one stray tap would make it.
 * @param {Position} position
 * @param {Cards | null} fit
 * @returns {Offer}
 */
function draw(position, fit) {
  const { legal, owes_call } = position.you;
  /** @type {Offer} */
  const offer = { label: "draw", command: { type: "draw" } };
  if (legal.draw) return { ...offer, lit: fit?.length === 0 && !owes_call };
  if (!hasTurn(position)) return fault(position, offer, "out-of-turn");
  return fault(position, offer, legal.stand ? "stopped" : "drew-already");
}

/**
 * @param {Position} position
 * @param {Cards | null} fit
 * @returns {Offer}
 */
function stand({ you, hints }, fit) {
  /** @type {Offer} */
  const offer = { label: "stand", command: { type: "stand" } };
  if (hints && you.owes_call) return { ...offer, objection: "call-first" };
  return { ...offer, lit: fit?.length === 0 };
}

/**
 * @param {Position} position
 * @param {Cards} cards
 * @returns {Offer}
 */
function call(position, cards) {
  const { view, you, hints } = position;
  if (leavesOne(position, cards)) return { ...lay(position, cards, true), label: "call-and-lay" };
  if (you.legal.call) {
    const rather = view.round?.deciding && isLegal(you, cards);
    return { label: "call", command: { type: "call" }, lit: hints && you.owes_call && !rather };
  }
  return view.seats[you.seat].called
    ? { label: "call" }
    : { label: "call", objection: "nothing-to-call" };
}

/**
 * @param {Position} position
 * @param {Cards} cards
 * @param {boolean} calling
 * @returns {Offer}
 */
function lay(position, cards, calling) {
  const { view, you, pack, hints } = position;
  if (!cards.length)
    return { label: "lay", objection: hasTurn(position) ? "nothing-chosen" : "out-of-turn" };
  const closes = pack.closes(cards, you.hand);
  // The hand that is passed to you may be one card. If it is not, the server ignores the call.
  const call = calling || (hints && passesHands(pack, cards));
  /** @type {Offer} */
  const offer = {
    label: closes ? "close" : "lay",
    command: { type: "play", cards: [...cards], call },
    names: closes ? null : pack.top(cards).names,
  };
  if (!hints) return offer;
  if (!hasTurn(position)) return fault(position, offer, "out-of-turn");
  if (cards.length > 1 && !you.rychlik) return fault(position, offer, "no-rychlik");
  if (!isLegal(you, cards))
    return fault(position, offer, view.round?.penalty ? "penalty" : "misfit");
  if (!call && leavesOne(position, cards)) return { ...offer, objection: "uncalled" };
  return { ...offer, lit: true };
}

/**
 * Adds an objection to a fault. A strict table would refuse it, so there is no insisting there.
 * @param {Position} position
 * @param {Offer} offer
 * @param {Objection} objection
 * @returns {Offer}
 */
function fault({ view }, offer, objection) {
  return view.mode === "strict" ? { label: offer.label, objection } : { ...offer, objection };
}

/**
 * Returns the cards as they would lie. Hints put them in a legal order, if there is one, and keep
 * the chosen card on top if they can.
 * @param {Player} player
 * @param {Cards} selection
 * @returns {Cards}
 */
function arranged({ you, pack, hints }, selection) {
  const cards = pack.stacked(selection);
  if (!hints || isLegal(you, cards)) return cards;
  const orders = playsOf(you).filter(
    (play) => play.length === cards.length && play.every((card) => cards.includes(card)),
  );
  return orders.find((play) => pack.top(play) === pack.top(cards)) ?? orders[0] ?? cards;
}

/**
 * Returns the cards that hints raise unasked: one drawn into an empty hand, or a close.
 * @param {Position} position
 * @returns {Cards}
 */
function obvious(position) {
  const { view, you, pack, hints } = position;
  if (!hints || !hasTurn(position)) return [];
  return view.round?.deciding ? you.hand : (closingPlay(you, pack) ?? []);
}

/**
 * Whether the card is part of a legal selection, or a tap on it would make one.
 * @param {Position} position
 * @param {Cards} selection
 * @param {Api["Card"]} card
 */
function fits(position, selection, card) {
  const cards = selection.includes(card) ? selection : toggled(position, selection, card);
  return isLegal(position.you, arranged(position, cards));
}

/**
 * @param {Position} position
 * @param {Cards} cards
 */
function leavesOne({ you, pack }, cards) {
  return cards.length > 0 && you.hand.length - cards.length === 1 && !passesHands(pack, cards);
}

/**
 * @param {Pack} pack
 * @param {Cards} cards
 */
function passesHands(pack, cards) {
  return pack.top(cards).effect === "pass_hands";
}

/** @param {Position} position */
function hasTurn({ view, you }) {
  return !view.paused && view.round?.turn === you.seat;
}

/**
 * @param {Api["You"]} you
 * @param {Cards} cards
 */
function isLegal(you, cards) {
  return playsOf(you).some((play) => String(play) === String(cards));
}

/**
 * Returns the legal plays. The view that comes before the stream's first lists only single cards.
 * @param {Api["You"]} you
 * @returns {readonly Cards[]}
 */
function playsOf({ plays, legal }) {
  return plays ?? legal.cards?.map((card) => [card]) ?? [];
}
