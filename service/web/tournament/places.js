// The dialog for the result of a table with real cards: tap the names in finishing order.

import { fill, h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { button, dialog, form } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ places: Record<string, number>, absent: string[] }} Places */
/**
 * Sends the places. Before it fails, it may `show` the table as it now is.
 * @typedef {(places: Places, show: (table: Api["TableView"]) => void) => Promise<unknown>} Send
 */

/**
 * @param {Api["TableView"]} table
 * @param {Places | undefined} known What is being corrected.
 * @param {string} submitLabel
 * @param {Send} send
 * @param {(close: () => void) => import("../core/dom.js").Child} [more] Beside "Start again".
 */
export function askForPlaces(table, known, submitLabel, send, more) {
  const before = known?.places ?? {};
  /** The finishing order so far. `tied` means sharing the place of the one before. */
  let finishers = Object.keys(before)
    .sort((a, b) => before[a] - before[b])
    .map((id, index) => ({ id, tied: before[id] <= index }));
  /** Whether the order is still the old one, which the first tap on a name replaces. */
  let inherited = finishers.length > 0;
  /** Those who are absent until they are tapped. */
  const excused = () => [...new Set([...(known?.absent ?? []), ...table.excused])];
  let absent = excused().filter((id) => !(id in before));

  const list = h("ul", { class: "finishers" });
  const instruction = inherited ? t("tournament-tap-to-correct") : t("tournament-tap-in-order");
  const hint = h("p", { class: "soft" });
  const spoken = h("p", { class: "unseen", role: "status" });
  const unplaced = () =>
    table.entrants.filter((id) => !absent.includes(id) && !finishers.some((f) => f.id === id));

  /** Returns each entrant's place. If only one is left untapped, that one comes last. */
  function places() {
    const [last, ...others] = unplaced();
    const order = last && !others.length ? [...finishers, { id: last, tied: false }] : finishers;
    /** @type {Record<string, number>} */
    const given = {};
    order.forEach(({ id, tied }, index) => {
      given[id] = tied && index ? given[order[index - 1].id] : index + 1;
    });
    return given;
  }

  /** @param {string} id */
  function forget(id) {
    finishers = finishers.filter((finisher) => finisher.id !== id);
    absent = absent.filter((other) => other !== id);
  }

  /** @param {string} id */
  function togglePlace(id) {
    if (inherited) finishers = [];
    inherited = false;
    const placed = finishers.some((finisher) => finisher.id === id);
    forget(id);
    if (!placed) finishers.push({ id, tied: false });
  }

  /** @param {string} id */
  function toggleTie(id) {
    if (!finishers.some((finisher) => finisher.id === id)) {
      forget(id);
      finishers.push({ id, tied: false });
    }
    finishers = finishers.map((f) => (f.id === id ? { id, tied: !f.tied } : f));
  }

  /** @param {string} id */
  function toggleAbsence(id) {
    const was = absent.includes(id);
    forget(id);
    if (!was) absent.push(id);
  }

  /**
   * @param {string} id
   * @param {number} seat
   */
  function line(id, seat) {
    const name = table.names[seat];
    const place = places()[id];
    const position = finishers.findIndex((finisher) => finisher.id === id);
    /** @param {(id: string) => void} change */
    const control = (change) => ({
      type: "button",
      "data-key": `${change.name} ${id}`,
      onclick() {
        change(id);
        draw();
        spoken.textContent = `${name}: ${places()[id] ?? (absent.includes(id) ? t("tournament-absent") : "–")}`;
      },
    });
    const tie = {
      "aria-label": t("tournament-tied-with-previous", { name }),
      "aria-pressed": position > 0 && finishers[position].tied,
      disabled: position === 0 || !finishers.length,
    };
    const absence = {
      "aria-label": `${t("tournament-absent")}: ${name}`,
      "aria-pressed": absent.includes(id),
    };
    return h(
      "li",
      { class: absent.includes(id) ? "away" : null },
      h(
        "button",
        { ...control(togglePlace), "aria-pressed": position >= 0 && !inherited },
        h("span", { class: "place", "data-place": place }, place),
        name,
      ),
      h("button", { ...control(toggleTie), ...tie }, t("tournament-tie")),
      h("button", { ...control(toggleAbsence), ...absence }, t("tournament-absent")),
    );
  }

  function draw() {
    fill(list, table.entrants.map(line));
    const away = table.names.filter((_, seat) => table.excused.includes(table.entrants[seat]));
    hint.hidden = !away.length;
    hint.textContent = t("undo-excused", { names: series(away) });
    submit.disabled = unplaced().length > 1;
  }

  function startAgain() {
    finishers = [];
    inherited = false;
    absent = excused().filter((id) => table.entrants.includes(id));
    draw();
  }

  /** @param {Api["TableView"]} latest */
  function show(latest) {
    table = latest;
    finishers = finishers.filter(({ id }) => table.entrants.includes(id));
    const away = [...absent, ...unplaced().filter((id) => table.excused.includes(id))];
    absent = away.filter((id) => table.entrants.includes(id));
    draw();
  }

  let close = () => {};
  const entry = form(
    submitLabel,
    () => send({ places: places(), absent }, show).then(close),
    h("p", { class: "soft" }, instruction),
    list,
    hint,
    spoken,
    h(
      "div",
      { class: "row spread" },
      button(t("tournament-start-again"), startAgain, { class: "button small" }),
      more?.(() => close()),
    ),
  );
  const submit = /** @type {HTMLButtonElement} */ (entry.lastElementChild);
  draw();
  return dialog(
    t("tournament-table-in-round", { table: table.number, round: table.round }),
    (done) => {
      close = () => done();
      return entry;
    },
  );
}
