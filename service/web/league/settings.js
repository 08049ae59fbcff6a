// Changing, cancelling and reopening a league.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { leagueFields } from "../host/league-fields.js";
import { settingsForm } from "../host/settings-form.js";
import { button, confirmed, dialog } from "../shell/controls.js";

/** @import { LeagueContext } from "./screen.js" */

/** @param {LeagueContext} context */
export async function changeSettings(context) {
  const { league, path } = context;
  /** @type {(() => unknown) | undefined} */
  const next = await dialog(t("undo-league-settings"), (done) => [
    h("p", { class: "soft" }, t("undo-league-settings-hint")),
    settingsForm(
      { ...league },
      leagueFields,
      () => api.get("/v1/leagues/{league}", { path }),
      (body) => api.patch("/v1/leagues/{league}", { path, body }).then(() => done(reopen)),
    ),
    button(t("undo-cancel-league"), () => done(() => cancel(context))),
  ]);
  await next?.();
}

/** @param {LeagueContext} context */
async function cancel({ league: { name }, path }) {
  const question = t("undo-really-cancel", { name });
  if (!(await confirmed(question, t("undo-cancel-league"), t("undo-cancel-league-detail")))) return;
  await api.delete("/v1/leagues/{league}", { path });
  reopen();
}

/** @param {LeagueContext} context */
export function cancellationNotice({ league, path }) {
  const restore = () => api.post("/v1/leagues/{league}/reopen", { path, body: {} }).then(reopen);
  return h(
    "div",
    { class: "panel event-line event-notice" },
    h("p", null, t("undo-league-cancelled")),
    league.role && button(t("undo-reopen-league"), restore),
  );
}
