// Moves the deadline of a round of fixtures.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { localTime } from "../host/dates.js";
import { dialog, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { Changed, isStale } from "../shell/problems.js";

/** @import { FollowedTournament } from "./following.js" */

const MINUTE = 60_000;

/** @param {FollowedTournament} followed */
export async function moveDeadline({ path, tournament }) {
  let seen = tournament;
  const { deadline } = latestRound(seen);
  if (!deadline) return;
  const input = h("input", {
    type: "datetime-local",
    name: "deadline",
    required: true,
    min: localTime(Date.now() + MINUTE),
    value: localTime(Date.parse(deadline)),
  });

  async function save() {
    const latest = await api.get("/v1/tournaments/{tournament}", { path });
    const { number, seated_at } = latestRound(seen);
    if (!latestRound(latest)?.pending) return toast(t("undo-deadline-needless"));
    if (latestRound(latest).number !== number) throw moved(latest);
    const window_seconds = (Date.parse(input.value) - Date.parse(seated_at)) / 1000;
    try {
      const body = { window_seconds, after: seen.seq };
      await api.patch("/v1/tournaments/{tournament}", { path, body });
    } catch (error) {
      throw isStale(error) ? moved(latest) : error;
    }
  }

  /** @param {typeof tournament} latest */
  function moved(latest) {
    seen = latest;
    const { number, deadline } = latestRound(latest);
    return new Changed(
      t("undo-deadline-changed", { round: number, time: dateTime(deadline ?? "") }),
    );
  }

  await dialog(t("undo-move-deadline"), (done) =>
    form(
      t("undo-save"),
      () => save().then(() => done()),
      field(t("undo-new-deadline"), input, t("undo-deadline-hint")),
    ),
  );
}

/** @param {FollowedTournament["tournament"]} tournament */
function latestRound({ seated_rounds }) {
  return seated_rounds[seated_rounds.length - 1];
}
