// An organiser adds people by name, with suggestions that prevent a double.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { button, field, form } from "../shell/controls.js";
import { additionQueue } from "./addition-queue.js";
import { sameOrNear, suggested } from "./likeness.js";
import { personOffer } from "./picking.js";

/** @import { Addition } from "./addition-queue.js" */
/** @import { Destination, Known } from "./records.js" */

const MOST_SUGGESTIONS = 5;
const NAME = { maxlength: 64, autocomplete: "off" };

/**
 * Builds a form that adds a person by name. It is ready for the next name at once, however slow
 * the line: no reply touches its fields or takes the focus from them.
 * @param {Destination} destination
 */
export function addByName({ records, known, changed }) {
  const name = h("input", { ...NAME, name: "name", required: true, oninput: suggest });
  const club = h("input", { ...NAME, name: "club", list: "people-clubs", onfocus: suggest });
  const clubs = h("datalist", { id: "people-clubs" });
  const suggestions = h("ul", { class: "people-picks", "aria-label": t("people-suggestions") });
  const show = stableList(suggestions, suggestion);
  /** @type {Promise<Known[]> | undefined} Fetched once for each name that is added. */
  let fetched;
  const queue = additionQueue({ records, known: everyone, changed }, () => (fetched = undefined));

  function everyone() {
    fetched ??= known().catch((error) => {
      fetched = undefined;
      throw error;
    });
    return fetched;
  }

  async function suggest() {
    // Without suggestions the form still works, and says what is wrong when it is sent.
    const people = await everyone().catch(() => []);
    const found = name.value.trim().length > 1 ? suggested(name.value, people) : [];
    const taken = sameOrNear(name.value, found).same.length > 0;
    show([...found.slice(0, MOST_SUGGESTIONS), ...(taken ? [null] : [])]);
    const names = new Set(people.flatMap((person) => person.club ?? []));
    if (names.size !== clubs.children.length)
      fill(
        clubs,
        [...names].map((value) => h("option", { value })),
      );
  }

  /** @param {Known | null} person Null for a namesake. */
  function suggestion(person) {
    return h(
      "li",
      null,
      person
        ? personOffer(person, () => send({ name: person.name, member: person.id }))
        : button(t("people-namesake"), () => send({ ...typed(), namesake: true })),
    );
  }

  const typed = () => ({ name: name.value.trim(), club: club.value.trim() || null });

  /** @param {Addition} addition */
  function send(addition) {
    queue.add(addition);
    name.value = club.value = "";
    show([]);
    name.focus();
  }

  const entry = form(
    t("host-add"),
    () => send(typed()),
    field(t("host-add-by-name"), name),
    field(t("people-club-optional"), club),
    clubs,
    suggestions,
  );
  entry.className = "people-add";
  return h("div", { class: "stack" }, entry, queue.element);
}
