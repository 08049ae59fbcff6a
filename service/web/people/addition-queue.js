// The names that have been typed and are not in yet. Each has a line, which shows any question.

import { isRefused } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../shell/controls.js";
import { announce, showError, toast } from "../shell/notices.js";
import { explain } from "../shell/problems.js";
import { sameOrNear } from "./likeness.js";
import { personOffer, pickList } from "./picking.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Destination, Known } from "./records.js" */

/**
 * With `member` or `namesake`, the organiser has said who is meant.
 * @typedef {{ name: string, club?: string | null, member?: string, namesake?: boolean }} Addition
 */

/**
 * Adds people one after another. One who needs an answer waits without holding up the rest.
 * @param {Destination} destination
 * @param {() => void} outdated Called when the list of known people must be fetched again.
 */
export function additionQueue({ records, known, changed }, outdated) {
  const element = h("ul", { class: "people-queue", "aria-label": t("people-queue") });
  let last = Promise.resolve();

  /**
   * @param {Addition} addition
   * @param {HTMLElement} [line]
   */
  function add(addition, line = element.appendChild(h("li"))) {
    line.className = "soft";
    fill(line, t("people-adding-one", { name: addition.name }));
    last = last.then(() => attempt(addition, line).catch((error) => fail(addition, line, error)));
  }

  /**
   * @param {Addition} addition
   * @param {HTMLElement} line
   */
  async function attempt(addition, line) {
    const { name, member, namesake } = addition;
    if (!member && !namesake) {
      const { same, near } = sameOrNear(name, await known());
      const alike = same.length ? same : near;
      if (alike.length && !same.some(({ absent }) => absent)) return ask(addition, line, alike);
    }
    try {
      const person = await records.add(member ? { member } : addition).finally(outdated);
      announce(t("host-added", { name: person.name }));
    } catch (error) {
      if (!isRefused(error, "duplicate_name")) throw error;
      const { same } = sameOrNear(name, await known());
      return ask(addition, line, same, same.length ? undefined : explain(error));
    }
    Promise.resolve(changed())
      .catch(showError)
      .then(() => line.remove());
  }

  /**
   * @param {Addition} addition
   * @param {HTMLElement} line
   * @param {Known[]} alike
   * @param {string} [why]
   */
  function ask(addition, line, alike, why = t("people-double-hint")) {
    const { name } = addition;
    const taken = !alike.length || sameOrNear(name, alike).same.length > 0;
    const asNew = taken ? t("people-namesake") : t("people-add-as-typed", { name });
    const offer = (/** @type {Known} */ person) =>
      personOffer(person, () => add({ name: person.name, member: person.id }, line));
    const again = button(asNew, () => add({ ...addition, namesake: true }, line));
    hold(line, t("people-double", { name }), [h("p", null, why), ...pickList(alike, offer)], again);
  }

  /**
   * @param {Addition} addition
   * @param {HTMLElement} line
   * @param {unknown} error
   */
  function fail(addition, line, error) {
    const again = button(t("shell-try-again"), () => add(addition, line));
    const title = t("people-not-added", { name: addition.name });
    hold(line, title, h("p", null, explain(error)), again);
  }

  /**
   * Keeps a line until the organiser sends it again or drops it.
   * @param {HTMLElement} line
   * @param {string} title
   * @param {Child} details
   * @param {HTMLElement} again
   */
  function hold(line, title, details, again) {
    const drop = button(t("people-do-not-add"), () => line.remove());
    line.className = "stack people-question";
    fill(line, h("strong", null, title), details, h("div", { class: "row" }, again, drop));
    if (line.isConnected) announce(title);
    else toast(title, "bad");
  }

  return { element, add };
}
