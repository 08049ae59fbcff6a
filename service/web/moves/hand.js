// The player's hand. A tap selects a card to lay, or deselects it.

import { card } from "../cards/card.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { wantsHints } from "./hints.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */
/** @typedef {ReturnType<typeof hand>} Hand */

const LONGEST_ROW = 11;

/**
 * @param {Pack} pack
 * @param {() => void} onChoice
 */
export function hand(pack, onChoice) {
  const element = h("div", { class: "hand", role: "toolbar", "aria-label": t("moves-your-hand") });
  /** @type {Map<Api["Card"], HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {Api["Card"][]} */
  let chosen = [];
  let rychlik = false;

  /** @param {Api["Card"]} name */
  const joinsChosen = (name) => rychlik && pack.goesWith(name, chosen);

  /**
   * Selects or deselects a card. With hints on, one that cannot be laid with the selection replaces
   * it.
   * @param {Api["Card"]} name
   */
  function toggle(name) {
    if (chosen.includes(name)) chosen = chosen.filter((other) => other !== name);
    else chosen = wantsHints() && !joinsChosen(name) ? [name] : [...chosen, name];
    onChoice();
  }

  /** @param {Api["Card"]} name */
  function cardButton(name) {
    const props = { type: "button", tabindex: -1, "data-key": name, onclick: () => toggle(name) };
    return h(
      "button",
      { ...props, onfocus: () => tabTo(name) },
      card(name),
      h("span", { class: "unseen" }),
    );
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

  /** @param {Api["You"]} you */
  function update(you) {
    rychlik = you.rychlik;
    if (!element.firstChild || String(you.hand) !== String([...buttons.keys()])) hold(you.hand);
    const { cards: legal = [], draw, stand } = you.legal;
    const hinting = wantsHints() && (draw || stand || legal.length > 0);
    for (const [name, button] of buttons) {
      const place = chosen.indexOf(name) + 1;
      const fits = legal.includes(name) || (legal.includes(chosen[0]) && joinsChosen(name));
      const numbered = place > 0 && chosen.length > 1;
      button.className = hinting ? (fits ? "fits" : "misfit") : "";
      button.ariaPressed = String(place > 0);
      button.dataset.place = numbered ? String(place) : "";
      const remarks = [
        hinting && fits && t("moves-fits"),
        numbered && t("moves-laid-as", { place }),
      ];
      fill(button.children[1], remarks.filter(Boolean).join(", "));
    }
  }

  element.addEventListener("keydown", (event) => {
    const all = [...buttons.values()];
    const at = all.findIndex((button) => button.tabIndex === 0);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % all.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to)?.focus();
  });

  return {
    element,
    update,
    chosen: () => chosen,
    clear() {
      chosen = [];
    },
    /** Returns each card's rectangle on the screen. */
    places: () => new Map([...buttons].map(([name, held]) => [name, held.getBoundingClientRect()])),
  };
}
