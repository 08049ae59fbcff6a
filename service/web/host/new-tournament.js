import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { dialog, form } from "../shell/controls.js";
import { showError } from "../shell/notices.js";
import { ensurePlayer } from "../shell/registration.js";
import { houseBotFields } from "../tournament/house-bots.js";
import { tournamentFields } from "./tournament-fields.js";

/** @param {import("../core/types.js").Api["LeagueDetails"]} [league] The one that it counts towards. */
export async function newTournament(league) {
  if (!(await ensurePlayer())) return;
  const { elements, request } = tournamentFields(undefined, league);
  const bots = houseBotFields(0);
  const botChoice = h(
    "details",
    { class: "event-more event-online" },
    h("summary", null, t("tournament-add-bots")),
    h("div", { class: "stack" }, league ? t("tournament-no-league-bots") : bots.elements),
  );

  /** @param {Record<string, string>} values */
  async function create(values) {
    const body = { ...request(values), league: league?.id };
    const tournament = await api.post("/v1/tournaments", { body });
    // It exists now, so a failure must not leave the form open to create another.
    if (body.venue === "online") await bots.enter(tournament.id).catch(showError);
    go(`/tournament/${tournament.id}`);
  }

  await dialog(t("host-new-tournament"), () => form(t("host-create"), create, elements, botChoice));
}
