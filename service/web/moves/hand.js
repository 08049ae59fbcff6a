// The player's hand. A tap raises a card. A second lays it if hints say that it fits, or else lowers
// it. A drag carries it to the table.

import { card } from "../cards/card.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { draggable } from "./drag.js";
import { wantsHints } from "./hints.js";
import { toggled } from "./offers.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */
/** @import { Cards, Offers } from "./offers.js" */
/** @typedef {ReturnType<typeof hand>} Hand */

stylesheet("/web/moves/hand.css");

const LONGEST_ROW = 11;

/**
 * @param {Pack} pack
 * @param {() => void} onChoice
 */
export function hand(pack, onChoice) {
  const element = h("div", { class: "hand", role: "toolbar", "aria-label": t("moves-your-hand") });
  /** @type {Map<Api["Card"], HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {Cards} */
  let chosen = [];
  /** @type {Api["You"]} */
  let you;
  /** @type {Offers["ready"]} */
  let ready = null;
  let lay = async () => {};

  /** @param {Cards} cards */
  function choose(cards) {
    chosen = cards;
    onChoice();
  }

  /**
   * @param {Api["Card"]} name
   * @param {MouseEvent} click One from a key has no `detail`, and only ever raises or lowers.
   */
  function tap(name, click) {
    if (name === ready && click.detail) lay();
    else choose(toggled({ you, pack, hints: wantsHints() }, chosen, name));
  }

  /**
   * Returns the buttons that a drag carries: the raised cards if it starts on one, or else that one.
   * @param {HTMLElement} dragged
   */
  function pickUp(dragged) {
    const isRaised = (/** @type {HTMLElement} */ button) => button.ariaPressed === "true";
    if (!isRaised(dragged)) choose([/** @type {Api["Card"]} */ (dragged.dataset.key)]);
    return [...buttons.values()].filter(isRaised);
  }

  /** @param {Api["Card"]} name */
  function cardButton(name) {
    const onclick = (/** @type {MouseEvent} */ click) => tap(name, click);
    const props = { type: "button", tabindex: -1, "data-key": name, onclick };
    return h("button", { ...props, onfocus: () => tabTo(name) }, card(name), h("span"));
  }

  /** @param {Api["Card"]} name The hand is one stop for Tab, and the arrows move within it. */
  function tabTo(name) {
    for (const [other, button] of buttons) button.tabIndex = other === name ? 0 : -1;
  }

  /** @param {Api["Card"][]} cards */
  function hold(cards) {
    const focused = element.contains(document.activeElement);
    buttons = new Map(cards.map((name) => [name, buttons.get(name) ?? cardButton(name)]));
    chosen = chosen.filter((name) => buttons.has(name));
    const rows = Math.ceil(cards.length / LONGEST_ROW) || 1;
    const overlapped = "minmax(0, var(--step)) ".repeat(
      Math.max(0, Math.ceil(cards.length / rows) - 1),
    );
    element.style.gridTemplateColumns = `${overlapped}var(--card)`;
    element.dataset.rows = String(rows);
    fill(element, cards.length ? [...buttons.values()] : h("p", null, t("moves-empty-hand")));
    if (!element.querySelector('[tabindex="0"]')) tabTo(cards[0]);
    if (focused && !element.contains(document.activeElement)) buttons.get(cards[0])?.focus();
  }

  /** @param {Api["You"]} latest */
  function update(latest) {
    you = latest;
    if (!element.firstChild || String(you.hand) !== String([...buttons.keys()])) hold(you.hand);
  }

  /** @param {Offers} offers */
  function mark({ raised, fit, ...offers }) {
    ready = offers.ready;
    element.querySelector("p")?.toggleAttribute("hidden", offers.main.label === "accept");
    for (const [name, button] of buttons) {
      const place = raised.indexOf(name) + 1;
      const fits = Boolean(fit?.includes(name));
      const numbered = place > 0 && raised.length > 1;
      const invites = name === ready && offers.main.lit;
      button.classList.toggle("fits", fits);
      button.classList.toggle("misfit", Boolean(fit) && !fits);
      button.ariaPressed = String(place > 0);
      const remarks = [fits && t("moves-fits"), numbered && t("moves-laid-as", { place })];
      fill(
        button.children[1],
        numbered && h("span", { class: "place", "aria-hidden": true }, place),
        invites && h("span", { class: "again", "aria-hidden": true }, t("moves-tap-again")),
        h("span", { class: "unseen" }, remarks.filter(Boolean).join(", ")),
      );
    }
  }

  draggable(element, pickUp, () => lay());
  element.addEventListener("keydown", (event) => {
    const all = [...buttons.values()];
    const at = all.findIndex((button) => button.tabIndex === 0);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[(to + all.length) % all.length]?.focus();
  });

  return {
    element,
    update,
    mark,
    /** @param {() => Promise<void>} listener Lays the raised cards. */
    onLay(listener) {
      lay = listener;
    },
    chosen: () => chosen,
    clear() {
      chosen = [];
    },
    /** Returns each card's rectangle on the screen. */
    places: () => new Map([...buttons].map(([name, held]) => [name, held.getBoundingClientRect()])),
  };
}
