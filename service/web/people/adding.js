// An organiser adds people: by name, with suggestions that prevent a double, or from a list.

import { Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { button, dialog, field, form } from "../shell/controls.js";
import { announce, showError, toast } from "../shell/notices.js";
import { explain } from "../shell/problems.js";
import { sameOrNear, suggested } from "./likeness.js";
import { inPickingOrder, personButton, pickList, smallPrint } from "./picking.js";

/** @import { Api } from "../core/types.js" */
/** @import { Known, Records } from "./records.js" */

/**
 * `changed` redraws the screen.
 * @typedef {{ records: Records, known(): Promise<Known[]>, changed(): unknown }} Destination
 */

const MOST_SUGGESTIONS = 5;
const NAME = { maxlength: 64, autocomplete: "off" };

/**
 * Builds a form that adds a person by name. The field keeps the focus, ready for the next name.
 * @param {Destination} destination
 */
export function addByName({ records, known, changed }) {
  const name = h("input", { ...NAME, name: "name", required: true, oninput: suggest });
  const club = h("input", { ...NAME, name: "club", list: "people-clubs" });
  const clubs = h("datalist", { id: "people-clubs" });
  const suggestions = h("ul", { class: "people-picks", "aria-label": t("people-suggestions") });
  const show = stableList(suggestions, suggestion);
  /** @type {Promise<Known[]> | undefined} Fetched once for each name that is typed. */
  let fetched;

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
    const pick = (/** @type {Partial<Api["NewPerson"]>} */ body) =>
      emptied(() => add(body)).catch(showError);
    return h(
      "li",
      null,
      person
        ? offer(person, () => pick({ member: person.id }))
        : button(t("people-namesake"), () => pick({ ...typed(), namesake: true })),
    );
  }

  const typed = () => ({ name: name.value.trim(), club: club.value.trim() || null });

  /**
   * Clears the form for the next name, and fills it in again if `act` adds nobody.
   * @param {() => Promise<unknown>} act
   */
  async function emptied(act) {
    const before = [name.value, club.value];
    name.value = club.value = "";
    show([]);
    name.focus();
    let added;
    try {
      added = await act();
    } finally {
      fetched = undefined;
      if (!added && !name.value) [name.value, club.value] = before;
    }
  }

  /** @param {Partial<Api["NewPerson"]>} body */
  async function add(body) {
    const person = await records.add(body);
    announce(t("host-added", { name: person.name }));
    await changed();
    return person;
  }

  /** @param {ReturnType<typeof typed>} body */
  async function addUnlessDouble(body) {
    const { same, near } = sameOrNear(body.name, await everyone());
    if (!same.length && near.length) return ask(body, near);
    try {
      if (!same.length || same.some(({ absent }) => absent)) return await add(body);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "duplicate_name")) throw error;
      const now = sameOrNear(body.name, await known()).same;
      return ask(body, now, now.length ? undefined : explain(error));
    }
    return ask(body, same);
  }

  /**
   * @param {ReturnType<typeof typed>} body
   * @param {Known[]} alike
   * @param {string} [why]
   */
  async function ask(body, alike, why = t("people-double-hint")) {
    const taken = !alike.length || sameOrNear(body.name, alike).same.length > 0;
    /** @type {Partial<Api["NewPerson"]> | undefined} */
    const chosen = await dialog(t("people-double", { name: body.name }), (done) => [
      h("p", null, why),
      pickList(alike, (person) => offer(person, () => done({ member: person.id }))),
      button(t("shell-cancel"), done),
      button(taken ? t("people-namesake") : t("people-add-as-typed", { name: body.name }), () =>
        done({ ...body, namesake: true }),
      ),
    ]);
    return chosen && add(chosen);
  }

  const element = form(
    t("host-add"),
    () => {
      const body = typed();
      return emptied(() => addUnlessDouble(body));
    },
    field(t("host-add-by-name"), name),
    field(t("people-club-optional"), club),
    clubs,
    suggestions,
  );
  element.className = "people-add";
  club.addEventListener("focus", suggest);
  return element;
}

/**
 * Shows someone whom a name may mean: as a button that adds them, unless they are in already.
 * @param {Known} person
 * @param {() => unknown} add
 */
function offer(person, add) {
  if (person.absent) return personButton(person, add, t("people-tap-to-add"));
  const text = [h("strong", null, person.name), smallPrint(person, t("people-already-in"))];
  return h("p", { class: "person" }, text);
}

/**
 * Opens a dialog in which any number of a league's people are ticked, and then added.
 * @param {string} title
 * @param {Destination} destination
 */
export async function pickMembers(title, { records, known, changed }) {
  const people = inPickingOrder((await known()).filter(({ absent }) => absent));
  /** @type {Map<Known, HTMLInputElement>} */
  const ticked = new Map();
  const count = h("p", { role: "status" });
  const showCount = () => (count.textContent = t("people-ticked", { count: ticked.size }));

  /** @param {Known} person */
  function line(person) {
    const box = h("input", { type: "checkbox", checked: ticked.has(person) });
    if (box.checked) ticked.set(person, box);
    box.addEventListener("change", () => {
      if (box.checked) ticked.set(person, box);
      else ticked.delete(person);
      showCount();
    });
    return h("label", { class: "check" }, box, h("span", null, person.name, smallPrint(person)));
  }

  /** Adds all who can be added. Those who are refused stay ticked, with the reason. */
  async function addAll(/** @type {() => void} */ done) {
    const [{ size }, refused] = [ticked, /** @type {HTMLElement[]} */ ([])];
    for (const [person, box] of [...ticked]) {
      try {
        await records.add({ member: person.id });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.code !== "already_entered") {
          refused.push(h("p", null, `${person.name}: ${explain(error)}`));
          continue;
        }
      }
      ticked.delete(person);
      box.disabled = true;
      showCount();
    }
    fill(refusals, refused);
    if (refused.length) return;
    if (size) toast(t("host-added", { name: t("host-players", { count: size }) }));
    done();
  }

  const refusals = h("div", { class: "refusal", role: "alert" });
  showCount();
  await dialog(title, (done) =>
    people.length
      ? form(t("host-add"), () => addAll(done), ...pickList(people, line), count, refusals)
      : h("p", null, t("people-nobody-to-pick")),
  );
  await changed();
}
