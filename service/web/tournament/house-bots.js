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

/**
 * Builds the fields that ask for house bots. `enter` adds those that were chosen.
 * @param {0 | 1} fewest
 */
export function houseBotFields(fewest) {
  const level = botLevelField();
  const counts = Array.from({ length: BOTS_PER_LEVEL + 1 }, (_, count) => count).slice(fewest);
  const count = select(
    {},
    counts.map((n) => [n, String(n)]),
  );

  /** @param {string} tournament */
  async function enter(tournament) {
    const body = { count: Number(count.value), level: level.chosen() };
    if (body.count)
      await api.post("/v1/tournaments/{tournament}/bots", { path: { tournament }, body });
  }

  const howMany = field(t("tournament-bot-count"), count, t("tournament-bots-hint"));
  return { elements: [howMany, level.element], enter };
}

/** @param {import("./following.js").FollowedTournament} followed */
export function addHouseBots({ path }) {
  const { elements, enter } = houseBotFields(1);
  return dialog(t("tournament-add-bots"), (done) =>
    form(t("tournament-add-bots"), () => enter(path.tournament).then(done), elements),
  );
}
