// A search box for a long list of names, with a button that shows more of the list.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, field } from "../shell/controls.js";

const WORTH_SEARCHING = 20;
export const PART = 50;

/** @param {() => unknown} redraw */
export function search(redraw) {
  const input = h("input", {
    type: "search",
    autocomplete: "off",
    maxlength: 200,
    oninput: () => redraw(),
  });
  const box = field(t("host-search"), input);
  const nobody = h("p", { class: "soft", role: "status" });
  const more = button(t("host-show-more"), () => {
    shown += PART;
    return redraw();
  });
  const footer = h("div", { class: "stack", hidden: true }, nobody, more);
  let shown = PART;
  box.hidden = true;

  /**
   * Returns the part to show of what a search has found.
   * @template Item
   * @param {Item[]} found
   * @param {number} names How many there are to search among.
   */
  function part(found, names = found.length) {
    const wanted = plain(input.value);
    box.hidden = !wanted && names <= WORTH_SEARCHING;
    nobody.textContent = wanted && !found.length ? t("host-nobody-found") : "";
    nobody.hidden = !nobody.textContent;
    more.hidden = found.length <= shown;
    footer.hidden = nobody.hidden && more.hidden;
    return found.slice(0, shown);
  }

  return {
    box,
    footer,
    text: () => input.value.trim(),
    /** Returns how many of the items that match to fetch. */
    wanted: () => shown + 1,
    /** Returns how many items to fetch, or undefined if a search needs them all. */
    enough: () => (input.value ? undefined : shown + 1),

    /** @param {string} name */
    lookFor(name) {
      input.value = name;
      input.focus();
      return redraw();
    },

    part,

    /**
     * Searches a whole list, and returns the part to show.
     * @template Item
     * @param {Item[]} items
     * @param {(item: Item) => string[]} namesOf
     */
    narrow(items, namesOf) {
      const wanted = plain(input.value);
      const found = items.filter((item) => namesOf(item).some((n) => plain(n).includes(wanted)));
      return part(found, items.flatMap(namesOf).length);
    },
  };
}

/**
 * Removes case and accents, so that "stastna" finds Šťastná.
 * @param {string} text
 */
export function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
