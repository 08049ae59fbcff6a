import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { session } from "../core/session.js";
import { LESSON } from "../learn/progress.js";
import { houseRuleTags } from "../rules/house-rules.js";
import { botLabel } from "../table/seat.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["ListedGame"]} game */
export function listedGame(game) {
  const mine = game.seats.find(({ player }) => player.id === session()?.id);
  const free = game.status === "waiting" ? game.settings.seats - game.seats.length : 0;
  const place = mine && (game.ruling ?? game.result)?.places?.[mine.seat];
  const names = game.seats.map(nameOf).join(", ");
  const houseBots = new Set(game.seats.filter(({ level }) => level).map(botLabel));
  const tags = [
    game.ruling && (game.ruling.verdict === "void" ? t("lobby-voided") : t("lobby-amended")),
    game.mode === "strict" && t("lobby-mode-strict"),
    game.practice && t("lobby-practice"),
    ...houseBots,
  ];
  const { label, path, urgent } = mainLink(game, Boolean(mine), free);
  return h(
    "li",
    { class: "listed-game" },
    chairs(game),
    h(
      "div",
      null,
      h("strong", null, names),
      h(
        "p",
        { class: "row" },
        h(
          "span",
          { class: game.status === "playing" ? "tag highlight" : "tag" },
          free ? t("lobby-free", { count: free }) : t(`lobby-status-${game.status}`),
        ),
        place && h("a", { class: "tag", href: `#/game/${game.id}` }, t("lobby-place", { place })),
        tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
        houseRuleTags(game.rules, game.settings),
        h("small", { class: "soft" }, dateTime(game.created_at)),
      ),
    ),
    h(
      "a",
      {
        class: urgent ? "button small primary" : "button small",
        href: `#${path}`,
        "data-key": game.id,
        "aria-label": `${label}: ${names}`,
      },
      label,
    ),
  );
}

/** @param {Api["ListedSeat"]} seat */
function nameOf({ player, bot, level }) {
  return bot && !level ? `${player.name} (${t("table-outside-bot")})` : player.name;
}

/**
 * @param {Api["ListedGame"]} game
 * @param {boolean} seated
 * @param {number} free
 */
function mainLink({ id, status, external_id }, seated, free) {
  if (status === "finished" || status === "abandoned")
    return { label: t("lobby-replay"), path: `/replay/${id}` };
  const path = external_id === LESSON ? "/learn" : `/game/${id}`;
  if (seated) return { label: t("lobby-resume"), path, urgent: true };
  return free
    ? { label: t("lobby-join"), path: `/join/${id}`, urgent: true }
    : { label: t("lobby-watch"), path: `/game/${id}` };
}

/**
 * Draws a small table from above, with its taken and empty chairs.
 * @param {Api["ListedGame"]} game
 */
function chairs({ settings, seats }) {
  return h(
    "span",
    { class: "listed-chairs", "aria-hidden": true },
    Array.from({ length: settings.seats }, (_, seat) =>
      h("i", {
        class: seat < seats.length ? "taken" : null,
        style: { "--angle": `${seat / settings.seats}turn` },
      }),
    ),
  );
}
