// Changing the latest round before it is played.

import { api } from "../core/api.js";
import { language, t } from "../core/language.js";
import { confirmed, dialog, field, form, select } from "../shell/controls.js";
import { everyEntrant } from "./requests.js";

/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export async function swapSeats(followed) {
  const { round } = followed;
  if (!round) return;
  const tableOf = new Map(round.tables.flatMap((table) => table.entrants.map((id) => [id, table])));
  /** @type {[string, string][]} */
  const options = (await everyEntrant(followed))
    .filter(({ id, status }) => (tableOf.has(id) ? !tableOf.get(id)?.result : status === "active"))
    .sort((a, b) => a.name.localeCompare(b.name, language))
    .map(({ id, name }) => {
      const table = tableOf.get(id);
      return [
        id,
        `${name} (${table ? t("tournament-table", { table: table.number }) : t("tournament-no-seat")})`,
      ];
    });
  /** @param {string} name */
  const choice = (name) => select({ name, required: true }, [["", ""], ...options]);
  /** @param {Record<string, string>} values */
  const swap = ({ one, other }) =>
    api.post("/v1/tournaments/{tournament}/rounds/{number}/swaps", {
      path: { ...followed.path, number: round.number },
      body: { entrants: [one, other] },
    });

  await dialog(t("tournament-swap"), (done) =>
    form(
      t("tournament-swap-them"),
      (values) => swap(values).then(done),
      field(t("tournament-one-player"), choice("one")),
      field(t("tournament-other-player"), choice("other")),
    ),
  );
}

/** @param {FollowedTournament} followed */
export async function cancelRound({ path, round }) {
  if (
    !round ||
    !(await confirmed(
      t("tournament-really-cancel", { round: round.number }),
      t("tournament-cancel-round"),
    ))
  )
    return;
  await api.delete("/v1/tournaments/{tournament}/rounds/{number}", {
    path: { ...path, number: round.number },
  });
}
