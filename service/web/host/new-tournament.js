import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { dialog, form } from "../shell/controls.js";
import { ensurePlayer } from "../shell/registration.js";
import { tournamentFields } from "./tournament-fields.js";

/** @param {import("../core/types.js").Api["LeagueDetails"]} [league] The one that it counts towards. */
export async function newTournament(league) {
  if (!(await ensurePlayer())) return;
  const { elements, request } = tournamentFields(undefined, league);

  /** @param {Record<string, string>} values */
  async function create(values) {
    const body = { ...request(values), league: league?.id };
    go(`/tournament/${(await api.post("/v1/tournaments", { body })).id}`);
  }

  await dialog(t("host-new-tournament"), () => form(t("host-create"), create, elements));
}
