// Finishing, cancelling and reopening a tournament.

import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { confirmed } from "../shell/controls.js";

/** @import { FollowedTournament } from "./following.js" */

const MOST_ROUNDS = 30;

/** @param {FollowedTournament} followed */
export async function finish({ path }) {
  if (
    await confirmed(t("tournament-really-finish"), t("tournament-finish"), t("undo-finish-detail"))
  )
    await api.post("/v1/tournaments/{tournament}/finish", { path, body: {} });
}

/** @param {FollowedTournament} followed */
export async function cancelTournament({ path, tournament: { name } }) {
  const question = t("undo-really-cancel", { name });
  if (await confirmed(question, t("undo-cancel-tournament"), t("undo-cancel-tournament-detail")))
    await api.delete("/v1/tournaments/{tournament}", { path });
}

/** @param {FollowedTournament} followed */
export function reopenTournament({ path }) {
  return api.post("/v1/tournaments/{tournament}/reopen", { path, body: {} });
}

/**
 * Whether all its rounds have been played, and another can follow.
 * @param {FollowedTournament["tournament"]} tournament
 */
export function mayAddRound({ status, ended, cancelled, rounds, final }) {
  const playedOut = status === "finished" && !ended && !cancelled;
  return playedOut && !final && rounds !== null && rounds < MOST_ROUNDS;
}

/** @param {FollowedTournament} followed */
export async function addRound({ path, tournament }) {
  if (!mayAddRound(tournament)) return;
  const rounds = tournament.seated_rounds.length + 1;
  const question = t("undo-really-add-round", { round: rounds });
  if (!(await confirmed(question, t("undo-add-round"), t("undo-add-round-detail")))) return;
  const body = { rounds, after: tournament.seq };
  await api.patch("/v1/tournaments/{tournament}", { path, body });
}
