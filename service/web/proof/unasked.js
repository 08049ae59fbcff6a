// Checks a game whose result the player may never open, and speaks up only if it fails.

import { client } from "../core/api.js";
import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";
import { downloads } from "./downloads.js";
import { verdictOn } from "./verdict.js";

/** @type {Set<string>} The games that have failed since the page was opened. */
const failed = new Set();
/** @type {Promise<unknown>} One warning is shown at a time. */
let warnings = Promise.resolve();

/**
 * Checks the game, if it is over. A failure comes back on every visit until it is acknowledged.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export async function checkUnasked(game, signal) {
  if (failed.has(game)) return;
  const { view } = await client().game(game, { signal });
  if (view.status === "waiting" || view.status === "playing") return;
  const verdict = await verdictOn(game);
  if (verdict.kind !== "failed") return;
  failed.add(game);
  warnings = warnings.then(() => warn(view, verdict.papers)).catch(console.warn);
}

/**
 * @param {import("../core/types.js").Api["View"]} view
 * @param {import("./verdict.js").Papers} papers
 */
async function warn({ id, seats, you }, papers) {
  // A dialog must not cover a table whose clock is running.
  while (location.hash.startsWith("#/game/"))
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  const { evidence } = client();
  if (!you || !evidence.unchecked(seats[you.seat].player.id).includes(id)) return;
  const others = seats.filter(({ seat }) => seat !== you.seat).map(({ player }) => player.name);
  const acknowledged = await dialog(t("proof-warning"), (done) => [
    h("p", { class: "refusal" }, t("proof-failed")),
    h("p", null, t("proof-played-with", { others: series(others) })),
    h("p", null, t("proof-failed-advice")),
    downloads(id, papers),
    button(t("proof-understood"), () => done(true), { class: "button primary" }),
  ]);
  if (acknowledged) evidence.markChecked(id);
}
