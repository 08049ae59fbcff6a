// The dialog in which an organiser seats a round by hand: tap the names, table by table.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { language, series, t } from "../core/language.js";
import { search } from "../host/search.js";
import { button, dialog, form } from "../shell/controls.js";
import { everyEntrant } from "./requests.js";

const [FEWEST, MOST] = [3, 5];

/**
 * Resolves with true once the round is seated.
 * @param {import("./following.js").FollowedTournament} followed
 */
export async function seatByHand(followed) {
  const { path } = followed;
  const { seq, table_size, seated_rounds } = followed.tournament;
  const entrants = await everyEntrant(followed, { seatable: true });
  entrants.sort((a, b) => a.name.localeCompare(b.name, language));
  /** @type {Map<(typeof entrants)[number], number>} Each one's table, in the order of seating. */
  const tableOf = new Map();
  let current = 1;

  const at = (/** @type {number} */ table) =>
    [...tableOf.keys()].filter((entrant) => tableOf.get(entrant) === table);
  const used = () => [...new Set(tableOf.values())].sort((a, b) => a - b);

  const finder = search(draw);
  const names = h("div", { class: "hand-names" });
  const caption = h("p", { role: "status" });
  const verdict = h("p", { class: "soft" });
  const previous = step("‹", t("dates-previous-table"), -1);
  const next = step("›", t("dates-next-table"), 1);

  /**
   * @param {string} sign
   * @param {string} label
   * @param {number} by
   */
  function step(sign, label, by) {
    const move = () => {
      current += by;
      draw();
    };
    return button(sign, move, { "aria-label": label, "data-repeats": true });
  }

  /**
   * Seats someone at the current table, or takes their seat away and turns to that table.
   * @param {(typeof entrants)[number]} entrant
   */
  function toggle(entrant) {
    const table = tableOf.get(entrant);
    if (table) {
      tableOf.delete(entrant);
      current = table;
    } else {
      tableOf.set(entrant, current);
      const left = entrants.length - tableOf.size;
      const full = (/** @type {number} */ size) => at(current).length >= size;
      while (full(left >= FEWEST ? table_size : MOST) && left) current += 1;
    }
    draw();
  }

  /** @param {(typeof entrants)[number]} entrant */
  function nameButton(entrant) {
    const table = tableOf.get(entrant);
    const props = { type: "button", "data-key": entrant.id, "aria-pressed": Boolean(table) };
    const mark = table && h("small", null, t("tournament-table", { table }));
    return h("button", { ...props, onclick: () => toggle(entrant) }, entrant.name, mark);
  }

  function draw() {
    const seated = at(current).map(({ name }) => name);
    const title = h("strong", null, t("tournament-table", { table: current }));
    fill(caption, title, h("small", null, series(seated) || t("dates-tap-names")));
    fill(names, finder.narrow(entrants, ({ name }) => [name]).map(nameButton));
    previous.disabled = current === 1;
    next.disabled = current > Math.max(0, ...used());
    const unfit = used().find((table) => at(table).length < FEWEST || at(table).length > MOST);
    verdict.textContent = unfit
      ? t("dates-table-unfit", { table: unfit })
      : t("dates-sitting-out", { count: entrants.length - tableOf.size });
    submit.disabled = Boolean(unfit) || !tableOf.size;
  }

  let seated = () => {};
  async function seat() {
    const tables = used().map((table) => at(table).map(({ id }) => id));
    await api.post("/v1/tournaments/{tournament}/rounds", { path, body: { tables, after: seq } });
    seated();
  }

  const bar = h("div", { class: "hand-table" }, previous, caption, next);
  const entry = form(t("dates-seat-them"), seat, bar, finder.box, names, finder.footer, verdict);
  const submit = /** @type {HTMLButtonElement} */ (entry.lastElementChild);
  draw();
  return dialog(t("dates-seat-round", { round: seated_rounds.length + 1 }), (done) => {
    seated = () => done(true);
    return entry;
  });
}
