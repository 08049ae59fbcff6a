// An organiser ticks people whom the league knows, and adds them all.

import { Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { dialog, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { explain } from "../shell/problems.js";
import { inPickingOrder, pickList, smallPrint } from "./picking.js";

/** @import { Destination, Known } from "./records.js" */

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
    /** @type {HTMLElement[]} */
    const refused = [];
    let size = 0;
    // Anyone who is ticked while this runs is reached too.
    for (const [person, box] of ticked) {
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
      size += 1;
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
