// Shows a person, and lists people to pick from.

import { h, stylesheet } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { search } from "../host/search.js";
import { button } from "../shell/controls.js";
import { clubUnderName } from "./club.js";
import { resembling } from "./likeness.js";
import { isFormer } from "./records.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Person } from "./records.js" */

stylesheet("/web/people/people.css");

const alphabet = new Intl.Collator(language);

/**
 * Builds the small print under a name. It has the club, unless the name shows that already.
 * @param {Person} person
 * @param {...(string | false | null | undefined)} more
 */
export function smallPrint(person, ...more) {
  const notes = [clubUnderName(person), isFormer(person) && t("people-former"), ...more].filter(
    Boolean,
  );
  return notes.length > 0 && h("small", { class: "soft" }, notes.join(" · "));
}

/**
 * @param {Person} person
 * @param {() => unknown} pick
 * @param {string | false} [note]
 */
export function personButton(person, pick, note) {
  const label = [h("strong", null, person.name), smallPrint(person, note)];
  return button(label, pick, { class: "button person", "data-key": person.id });
}

/**
 * Shows someone whom a typed name may mean: as a button that adds them, unless they are in already.
 * @param {import("./records.js").Known} person
 * @param {() => unknown} add
 */
export function personOffer(person, add) {
  if (person.absent) return personButton(person, add, t("people-tap-to-add"));
  const text = [h("strong", null, person.name), smallPrint(person, t("people-already-in"))];
  return h("p", { class: "person" }, text);
}

/**
 * Sorts by the alphabet, except that those who resemble `name` come first and former members last.
 * @template {Person} Item
 * @param {Item[]} people
 * @param {string} [name]
 */
export function inPickingOrder(people, name = "") {
  const sorted = [...people].sort(
    (a, b) => Number(isFormer(a)) - Number(isFormer(b)) || alphabet.compare(a.name, b.name),
  );
  return [...new Set([...resembling(name, sorted), ...sorted])];
}

/**
 * Builds a list that scrolls, and that can be searched if it is long.
 * @template {Person} Item
 * @param {Item[]} people
 * @param {(person: Item) => Child} line
 */
export function pickList(people, line) {
  const list = h("ul", { class: "people-picks" });
  const show = stableList(list, (/** @type {Item} */ person) => h("li", null, line(person)));
  const draw = () => show(finder.narrow(people, ({ name }) => [name]));
  const finder = search(draw);
  draw();
  return [finder.box, h("div", { class: "stack people-scroll" }, list, finder.footer)];
}
