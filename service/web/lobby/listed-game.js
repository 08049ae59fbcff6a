import { h } from "../core/dom.js";
import { moment } from "../core/language.js";
import { session } from "../core/session.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["ListedGame"]} game */
export function listedGame(game) {
  const mine = game.seats.find(({ player }) => player.id === session()?.id);
  const free = game.status === "waiting" ? game.settings.seats - game.seats.length : 0;
  const place = mine && (game.ruling ?? game.result)?.places?.[mine.seat];
  const names = game.seats.map(({ player }) => player.name).join(", ") || w.nobody;
  const tags = [
    place && w.place(place),
    game.ruling && (game.ruling.verdict === "void" ? w.voided : w.amended),
    game.mode === "strict" && w.modes.strict,
    game.practice && w.practice,
  ];
  const { label, path, urgent } = wayIn(game, Boolean(mine), free);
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
          { class: game.status === "playing" ? "tag live" : "tag" },
          free ? w.free(free) : w.statuses[game.status],
        ),
        tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
        h("small", { class: "soft" }, moment(game.created_at)),
      ),
    ),
    h(
      "a",
      {
        class: urgent ? "button small primary" : "button small",
        href: `#/${path}/${game.id}`,
        "data-key": game.id,
        "aria-label": `${label}: ${names}`,
      },
      label,
    ),
  );
}

/**
 * @param {Api["ListedGame"]} game
 * @param {boolean} seated
 * @param {number} free
 */
function wayIn({ status }, seated, free) {
  if (status === "finished" || status === "abandoned") return { label: w.replay, path: "replay" };
  if (seated) return { label: w.resume, path: "game", urgent: true };
  return free ? { label: w.join, path: "join", urgent: true } : { label: w.watch, path: "game" };
}

/**
 * A little table from above, with its taken and empty chairs.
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
