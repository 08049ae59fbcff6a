// Lets an organiser fill the field with house bots.

import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { dialog, field, form, select } from "../shell/controls.js";
import { botLevelField } from "../waiting/bot-level.js";

const BOTS_PER_LEVEL = 12;

/** @param {import("../core/types.js").Api["TournamentDetails"]} tournament */
export function takesHouseBots({ venue, league, allow_bots }) {
  return venue === "online" && !league && allow_bots;
}

/** @param {import("./following.js").FollowedTournament} followed */
export function addHouseBots({ path }) {
  const level = botLevelField();
  const counts = select(
    { name: "count" },
    Array.from({ length: BOTS_PER_LEVEL }, (_, n) => [n + 1, String(n + 1)]),
  );
  return dialog(t("tournament-add-bots"), (done) =>
    form(
      t("tournament-add-bots"),
      async ({ count }) => {
        const body = { count: Number(count), level: level.chosen() };
        done(await api.post("/v1/tournaments/{tournament}/bots", { path, body }));
      },
      field(t("tournament-bot-count"), counts, t("tournament-bots-hint")),
      level.element,
    ),
  );
}
