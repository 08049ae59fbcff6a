// Someone comes in by themselves. They are first offered the places that nobody has claimed.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";
import { ensurePlayer } from "../shell/registration.js";
import { sameOrNear } from "./likeness.js";
import { inPickingOrder, personButton, pickList } from "./picking.js";
import { playerOf } from "./records.js";

/** @import { Known, Records } from "./records.js" */

/**
 * Enters the visitor, and returns whether they `asked` for a place. Returns null if they back out.
 * @param {Records} records
 * @param {() => Promise<Known[]>} known
 * @param {string | null} invite
 */
export async function join(records, known, invite) {
  const player = await ensurePlayer();
  if (!player) return null;
  const people = await known();
  const free = people.filter(({ linked }) => !linked);
  const own = people.find((person) => playerOf(person) === player.id);
  const name = own?.plain_name ?? player.name;
  // A regular is not asked every week, but only if the list seems to have them twice.
  const { same, near } = sameOrNear(name, free);
  const offered = own ? [...same, ...near] : free;

  const answer = offered.length ? await askForPlace(offered, name) : {};
  if (!answer) return null;
  await records.add({ invite, ...answer });
  return { asked: "place" in answer };
}

/**
 * @param {Known[]} places
 * @param {string} name
 * @returns {Promise<{ place: string } | { namesake: true } | undefined>}
 */
function askForPlace(places, name) {
  return dialog(t("people-on-the-list"), (done) => [
    h("p", null, t("people-on-the-list-hint")),
    pickList(inPickingOrder(places, name), (person) =>
      personButton(person, () => done({ place: person.id })),
    ),
    button(t("people-not-on-the-list"), () => done({ namesake: true })),
  ]);
}
