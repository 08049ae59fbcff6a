import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { dialog, form } from "../shell/controls.js";
import { ensurePlayer } from "../shell/registration.js";
import { leagueFields } from "./league-fields.js";

export async function newLeague() {
  if (!(await ensurePlayer())) return;
  const { elements, request } = leagueFields();

  /** @param {Record<string, string>} values */
  async function create(values) {
    go(`/league/${(await api.post("/v1/leagues", { body: request(values) })).id}`);
  }

  await dialog(t("host-new-league"), () => form(t("host-create"), create, elements));
}
