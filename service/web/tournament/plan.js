// Shows a tournament's plan, and lets an organiser change it.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { numberField, roundsField, titleField } from "../host/plan-fields.js";
import { button, checkbox, confirmed, dialog, form } from "../shell/controls.js";
import { cancelRound } from "./reseating.js";

/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export function plan(followed) {
  const facts = h("dl", { class: "plan" });
  const change = button(t("tournament-change-plan"), () => changePlan(followed));
  const cancel = button(t("tournament-cancel-round"), () => cancelRound(followed));
  const end = button(t("tournament-finish"), () => finish(followed), { class: "button danger" });
  const actions = h("div", { class: "row", hidden: true }, change, cancel, end);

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
    actions.hidden = tournament.you.role !== "organiser";
    cancel.hidden = tournament.status !== "running";
    end.hidden =
      tournament.status === "finished" || Boolean(tournament.seated_rounds.at(-1)?.pending);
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
  /** @param {Record<string, string>} values */
  const save = (values) =>
    api.patch("/v1/tournaments/{tournament}", {
      path,
      body: {
        name: values.name,
        cap: Number(values.cap),
        signup: "invited" in values ? "invited" : "open",
        auto_advance: "auto_advance" in values,
        ...(tournament.rounds !== null && {
          rounds: Number(values.rounds),
          final: "final" in values,
        }),
      },
    });
  return dialog(t("tournament-change-plan"), (done) =>
    form(
      t("tournament-save"),
      (values) => save(values).then(done),
      titleField(tournament.name),
      tournament.rounds !== null && roundsField(tournament.rounds),
      numberField(t("host-cap"), "cap", { min: 3, value: tournament.cap, required: true }),
      tournament.rounds !== null &&
        checkbox(t("host-final"), { name: "final", checked: tournament.final }),
      checkbox(t("host-auto-advance"), { name: "auto_advance", checked: tournament.auto_advance }),
      checkbox(t("host-invited"), { name: "invited", checked: tournament.signup === "invited" }),
    ),
  );
}

/** @param {FollowedTournament} followed */
async function finish({ path }) {
  if (await confirmed(t("tournament-really-finish"), t("tournament-finish")))
    await api.post("/v1/tournaments/{tournament}/finish", { path, body: {} });
}
