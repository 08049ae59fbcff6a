// A quick match's wait. The player has a seat only while this screen is open: leaving it gives the
// seat up, and so does a closed tab or a phone that sleeps. A reload looks for a table again.

import { client, isRefused, linked, mayPass } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { site } from "../core/site.js";
import { tableTerms } from "../play/terms.js";
import { button } from "../shell/controls.js";
import { showError, toast } from "../shell/notices.js";
import { chairs } from "./chairs.js";

/** @import { Game } from "../../client/game.js" */
/** @import { Api, Screen } from "../core/types.js" */

const BOTS_AFTER_SECONDS = 30;
const HOLD_SECONDS = 12;
const RENEWED_EVERY = 4000;

/** @type {Screen} */
export default async function screen({ query, signal }) {
  const wish = wishIn(query);
  const title = t("waiting-looking");
  if (!wish || !session()) {
    go("/", { replace: true });
    return { title, content: h("div") };
  }
  const seated = h("div", { class: "stack", "aria-live": "polite" });
  const choices = h("div", { class: "row" });
  const ask = () =>
    client().quickMatch({
      ...wish,
      bots_after_seconds: BOTS_AFTER_SECONDS,
      hold_seconds: HOLD_SECONDS,
    });

  /** @param {Game} game */
  function draw(game) {
    const { view } = game;
    const hosts = !view.reveal && view.you?.seat === 0;
    const withBots = () => game.addBots({ level: wish?.bot_level });
    fill(seated, tableTerms(view), chairs(view, view.settings.seats - view.seats.length));
    fill(
      choices,
      hosts && button(t("waiting-bots-now"), withBots, { "data-key": "bots" }),
      !view.reveal &&
        button(t("waiting-stop-looking"), () => go("/", { replace: true }), { "data-key": "stop" }),
    );
  }

  /** @param {Game} game */
  async function wait(game) {
    while (!(await untilDealt(game, signal, draw))) {
      await inView(signal);
      if (signal.aborted) return;
      game = await ask();
    }
    go(`/game/${game.id}`, { replace: true });
  }

  await inView(signal);
  if (!signal.aborted) {
    const [game] = await Promise.all([ask(), import("../play/screen.js")]);
    draw(game);
    wait(game).catch((error) => {
      showError(error);
      if (!signal.aborted) go("/", { replace: true });
    });
  }
  const panel = h(
    "section",
    { class: "panel stack" },
    h("h1", null, title),
    h("p", null, t("waiting-bots-after", { seconds: BOTS_AFTER_SECONDS })),
    seated,
    h("p", { class: "soft" }, t("waiting-stay-here")),
    choices,
  );
  return { title, content: h("div", { class: "page narrow" }, panel) };
}

/**
 * Holds the seat until the cards are dealt. Returns false if it is lost first, or given up.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {(game: Game) => void} onChange
 */
async function untilDealt(game, signal, onChange) {
  const holding = linked(signal);
  hold(game, holding.signal);
  try {
    for await (const { view } of game.follow({ signal: holding.signal })) {
      if (!view.you || view.status !== "waiting") return Boolean(view.you);
      onChange(game);
    }
    return false;
  } finally {
    holding.abort();
    if (signal.aborted) await game.leave().catch(tooLateToLeave);
  }
}

/**
 * Renews the hold on a seat, and gives the seat up at once if the page is closed.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function hold({ id }, signal) {
  if (signal.aborted) return;
  const [player, authorization] = [client(), `Bearer ${session()?.token}`];
  const renewal = { path: { game: id }, body: { seconds: HOLD_SECONDS }, signal };
  const renew = () =>
    player
      .put("/v1/matches/{game}/hold", renewal)
      .catch((error) => mayPass(error) || showError(error));
  const renewing = setInterval(renew, RENEWED_EVERY);
  signal.addEventListener("abort", () => clearInterval(renewing));

  const headers = { authorization, "content-type": "application/json" };
  const lastWord = { method: "POST", headers, body: "{}", keepalive: true };
  const leave = () => fetch(`${site}/v1/games/${id}/leave`, lastWord).catch(() => {});
  addEventListener("pagehide", leave, { signal });
}

/**
 * Tells of a deal that came first. After any other failure, the hold runs out by itself.
 * @param {unknown} error
 */
function tooLateToLeave(error) {
  if (isRefused(error, "wrong_phase")) toast(t("waiting-dealt-already"));
}

/**
 * Resolves once the tab is being looked at, or the signal aborts.
 * @param {AbortSignal} signal
 */
async function inView(signal) {
  if (!document.hidden || signal.aborted) return;
  await new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true });
    signal.addEventListener("abort", resolve);
  });
}

/**
 * @param {URLSearchParams} query
 * @returns {Api["QuickMatch"] | null}
 */
function wishIn(query) {
  try {
    return JSON.parse(query.get("wish") ?? "{}");
  } catch {
    return null;
  }
}
