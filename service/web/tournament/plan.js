// Shows a tournament's plan, and lets an organiser change it.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { DAY } from "../host/dates.js";
import { settingsForm } from "../host/settings-form.js";
import { tournamentFields } from "../host/tournament-fields.js";
import { button, dialog } from "../shell/controls.js";
import { addRound, cancelTournament, finish, mayAddRound, reopenTournament } from "./lifecycle.js";
import { cancelRound } from "./reseating.js";

/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export function plan(followed) {
  const facts = h("dl", { class: "plan" });
  const change = button(t("tournament-change-plan"), () => changePlan(followed));
  const cancel = button(t("tournament-cancel-round"), () => cancelRound(followed));
  const end = button(t("tournament-finish"), () => finish(followed));
  const resume = button(t("undo-reopen-tournament"), () => reopenTournament(followed));
  const extend = button(t("undo-add-round"), () => addRound(followed));
  const callOff = button(t("undo-cancel-tournament"), () => cancelTournament(followed), {
    class: "button danger",
  });
  const buttons = [change, cancel, end, resume, extend, callOff];
  const actions = h("div", { class: "row", hidden: true }, buttons);

  function refresh() {
    const { tournament } = followed;
    const online = tournament.venue === "online";
    const lines = [
      [t("host-format"), t(`host-format-${tournament.format}`)],
      [
        t("host-rounds"),
        tournament.rounds &&
          (tournament.final
            ? t("tournament-and-final", { rounds: tournament.rounds })
            : tournament.rounds),
      ],
      [
        t("league-days-for-round"),
        tournament.window_seconds && number(tournament.window_seconds / DAY),
      ],
      [t("host-venue"), t(`host-venue-${tournament.venue}`)],
      [t("host-table-size"), tournament.table_size],
      [t("host-forfeit"), tournament.forfeit ?? t("host-a-beer")],
      [
        t("tournament-entry"),
        tournament.signup === "invited" ? t("host-invited") : t("tournament-open-to-all"),
      ],
      [t("host-mode"), online && t(`host-mode-${tournament.mode}`)],
      [t("host-turn-seconds"), online && (tournament.turn_seconds ?? t("host-no-limit"))],
      [
        t("host-round-minutes"),
        online && tournament.round_seconds && Math.ceil(tournament.round_seconds / 60),
      ],
    ].filter(([, value]) => value);
    fill(
      facts,
      lines.map(([term, value]) => [h("dt", { class: "soft" }, term), h("dd", null, value)]),
    );
    actions.hidden = tournament.you.role !== "organiser" || tournament.cancelled;
    cancel.hidden = tournament.status !== "running";
    end.hidden =
      tournament.status === "finished" || tournament.seated_rounds.some(({ pending }) => pending);
    resume.hidden = !tournament.ended;
    extend.hidden = !mayAddRound(tournament);
  }

  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("tournament-plan")),
    facts,
    actions,
  );
  return { element, refresh };
}

/** @param {FollowedTournament} followed */
function changePlan({ path, tournament }) {
  return dialog(t("tournament-change-plan"), (done) =>
    settingsForm(
      tournament,
      tournamentFields,
      () => api.get("/v1/tournaments/{tournament}", { path }),
      (body) => api.patch("/v1/tournaments/{tournament}", { path, body }).then(done),
    ),
  );
}
