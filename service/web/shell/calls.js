// What the player is told on any screen: that a table waits for them, and news of their disputes
// and tournaments.

import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */
/**
 * @typedef {object} Call
 * @property {string} key
 * @property {string} text
 * @property {string} action The label of its link.
 * @property {string} path Where the link leads. That screen tells the same, so the call is not shown.
 * @property {string[]} [alsoToldAt] Other screens that do.
 * @property {string} [until] When it is too late.
 * @property {boolean} [insistent] It comes back if the player looks, and leaves without acting.
 */

const OF_GAME = /** @type {const} */ ([
  "dispute_opened",
  "statement_added",
  "referee_looked",
  "ruled",
]);
const TO_REFEREE = /** @type {const} */ (["dispute_to_referee", "statement_to_referee"]);
const OF_TOURNAMENT = /** @type {const} */ (["knocked_out", "back_in"]);

/**
 * Returns what waits for the player, the most pressing first.
 * @param {Api["Situation"]} situation
 * @returns {Call[]}
 */
export function standingCalls({ tables, games, invitations }) {
  const checkIns = tables.flatMap(({ game, number }) => {
    const until = games.find(({ id }) => id === game)?.check_in_until;
    if (!until) return [];
    const text = t("shell-call-check-in", { table: number });
    return { ...toGame(`check-in ${game} ${until}`, text, game), until, insistent: true };
  });
  const turns = games
    .filter((game) => game.status === "playing" && game.your_turn)
    .filter((game) => !game.only_bots && !game.idle_since)
    .map(({ id }) => ({ ...toGame(`turn ${id}`, t("shell-call-turn"), id), alsoToldAt: ["/"] }));
  const seats = tables
    .filter(({ game }) => !games.some(({ id, check_in_until }) => id === game && check_in_until))
    .map(({ tournament, table, round, number, game }) => ({
      key: `table ${tournament} ${table} ${number} ${game}`,
      text: t("shell-call-table", { round, table: number }),
      action: t("shell-call-show"),
      path: game ? `/game/${game}` : `/tournament/${tournament}`,
      alsoToldAt: ["/", `/tournament/${tournament}`],
    }));
  const invited = invitations.map(({ game, inviter }) => ({
    key: `invited ${game.id}`,
    text: t("shell-call-invited", { name: inviter.name }),
    action: t("shell-call-show"),
    path: "/",
    alsoToldAt: [`/join/${game.id}`, `/game/${game.id}`],
  }));
  return [...checkIns, ...turns, ...seats, ...invited];
}

/**
 * Words a notice, or returns undefined for one that is not worth an interruption. A later notice
 * with the same key outdates it.
 * @param {Api["Notice"]} notice
 * @returns {Call | undefined}
 */
export function callOf({ type, game, tournament }) {
  const action = t("shell-call-show");
  if (isAmong(OF_GAME, type)) {
    const key = `${type === "referee_looked" ? "look" : "dispute"} ${game}`;
    return { key, text: t(`shell-notice-${type}`), action, path: `/game/${game}` };
  }
  if (isAmong(TO_REFEREE, type))
    return { key: "queue", text: t(`shell-notice-${type}`), action, path: "/referee" };
  if (isAmong(OF_TOURNAMENT, type)) {
    const path = `/tournament/${tournament}`;
    return { key: `out ${tournament}`, text: t(`shell-notice-${type}`), action, path };
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string | null} game
 */
function toGame(key, text, game) {
  return { key, text, action: t("shell-call-go"), path: `/game/${game}` };
}

/**
 * @template {string} Type
 * @param {readonly Type[]} types
 * @param {string} type
 * @returns {type is Type}
 */
function isAmong(types, type) {
  return types.some((each) => each === type);
}
