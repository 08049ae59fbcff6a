// What the staff do to a table's result: enter, correct, confirm and delete it.
// Each change names the table as they saw it, and they decide again if it has moved on.

import { api, isRefused } from "../core/api.js";
import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { button, confirmed, dialog } from "../shell/controls.js";
import { Changed, isStale } from "../shell/problems.js";
import { distinctReports, finishingOrder, sameOrder } from "./orders.js";
import { askForPlaces } from "./places.js";
import { latestTable, roundNow } from "./requests.js";
import { playedField } from "./schedule.js";

/** @import { FollowedTournament } from "./following.js" */
/** @typedef {import("../core/types.js").Api["TableView"]} Table */

/**
 * @param {FollowedTournament} followed
 * @param {Table} opened
 */
export async function editResult(followed, opened) {
  const path = { ...followed.path, table: opened.id };
  let table = opened;
  let deleting = false;
  const played = playedField(followed, opened);

  /**
   * @param {import("./places.js").Places} places
   * @param {(table: Table) => void} show
   */
  async function save(places, show) {
    // A withdrawal does not change the table, so the server would take it for a last place.
    const live = await latestTable(followed, table.id, table.number);
    const gone = live?.excused.filter((id) => id in places.places && !table.excused.includes(id));
    if (live && gone?.length) {
      table = { ...table, excused: live.excused };
      show(table);
      const names = series(gone.map((id) => table.names[table.entrants.indexOf(id)]));
      throw new Changed(t("undo-withdrew-meanwhile", { names }));
    }
    try {
      const body = { ...places, ...played.chosen(), after: table.seq };
      await api.put("/v1/tournaments/{tournament}/tables/{table}/result", { path, body });
    } catch (error) {
      const mayBeReseated = isRefused(error, "bad_places");
      const latest = isStale(error) || mayBeReseated ? await reload(followed, table) : table;
      if (latest.seq === table.seq) throw error;
      table = latest;
      show(table);
      throw new Changed(t("undo-table-changed"), ...stateOf(table), t("undo-save-again"));
    }
  }

  /** @param {() => void} close */
  function deletion(close) {
    if (opened.game || !(opened.result || opened.reports.length)) return null;
    return button(
      opened.result ? t("undo-delete-result") : t("undo-delete-reports"),
      () => {
        deleting = true;
        close();
      },
      { class: "button small" },
    );
  }

  await askForPlaces(table, table.result ?? undefined, t("tournament-save"), save, (close) => [
    deletion(close),
    played.element,
  ]);
  if (deleting) await deleteResult(followed, table);
}

/**
 * @param {FollowedTournament} followed
 * @param {Table} table
 * @param {...string} news
 * @returns {Promise<void>}
 */
async function deleteResult(followed, table, ...news) {
  const question = t("undo-really-delete", { table: table.number, round: table.round });
  const yes = table.result ? t("undo-delete-result") : t("undo-delete-reports");
  if (!(await confirmed(question, yes, ...news, ...stateOf(table), t("undo-delete-detail"))))
    return;
  try {
    await api.delete("/v1/tournaments/{tournament}/tables/{table}/result", {
      path: { ...followed.path, table: table.id },
      query: { after: table.seq },
    });
  } catch (error) {
    if (!isStale(error)) throw error;
    await deleteResult(followed, await reload(followed, table), t("undo-table-changed"));
  }
}

/**
 * @param {FollowedTournament} followed
 * @param {Table} table As it was read.
 * @param {import("./orders.js").Version} report
 * @returns {Promise<void>}
 */
export async function confirmReport(followed, table, { entrant, places }) {
  try {
    await api.post("/v1/tournaments/{tournament}/tables/{table}/confirmation", {
      path: { ...followed.path, table: table.id },
      body: { entrant, after: table.seq },
    });
  } catch (error) {
    if (!isStale(error)) throw error;
    const latest = await reload(followed, table);
    if (latest.result && sameOrder(latest, latest.result.places, places)) return;
    const title = t("tournament-table-in-round", { table: table.number, round: table.round });
    /** @type {(() => Promise<void>) | undefined} */
    const chosen = await dialog(title, (done) => [
      h("p", { class: "refusal" }, t("undo-table-changed")),
      latest.result || !latest.reports.length
        ? [
            h("p", null, stateOf(latest)),
            button(t("tournament-correct"), () => done(() => editResult(followed, latest))),
          ]
        : distinctReports(latest).map((version) =>
            reportLine(latest, version, () => done(() => confirmReport(followed, latest, version))),
          ),
    ]);
    await chosen?.();
  }
}

/**
 * @param {Table} table
 * @param {import("./orders.js").Version} report
 * @param {(() => unknown) | false} confirm
 */
export function reportLine(table, { by, places }, confirm) {
  const reporters = h("small", null, t("tournament-reported-by", { names: by.join(", ") }));
  const props = { class: "button small primary", "data-key": table.id };
  return h(
    "div",
    { class: "event-line table-report" },
    h("p", null, reporters, finishingOrder(table, places)),
    confirm && button(t("tournament-confirm"), confirm, props),
  );
}

/**
 * Says what a table has: its result, or else its reports, or else who sits there.
 * @param {Table} table
 */
export function stateOf(table) {
  if (table.result)
    return [t("undo-result-is", { order: finishingOrder(table, table.result.places) })];
  if (!table.reports.length) return [t("undo-no-result", { names: series(table.names) })];
  return distinctReports(table).map(
    ({ by, places }) =>
      `${t("tournament-reported-by", { names: by.join(", ") })}: ${finishingOrder(table, places)}`,
  );
}

/**
 * @param {FollowedTournament} followed
 * @param {Table} table
 */
async function reload(followed, table) {
  const { tables } = await roundNow(followed, table.round);
  return tables.find(({ id }) => id === table.id) ?? table;
}
