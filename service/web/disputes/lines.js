// What the strip at the table says.

import { t } from "../core/language.js";
import { rulingsOn } from "./following.js";

/** @import { Following } from "../play/following.js" */
/** @import { Dispute } from "./following.js" */
/** @typedef {{ lead: string, words?: string | null }} Line */

/**
 * @param {Following} game
 * @param {Dispute[]} disputes
 * @returns {Line[]}
 */
export function linesOf(game, disputes) {
  return [...look(game), ...verdicts(game, disputes), ...lastWord(disputes)];
}

/**
 * Tells of a look, until the cards are dealt again.
 * @param {Following} game
 */
function look({ view, recent }) {
  const last = recent.filter(({ type }) => ["referee_looked", "round_dealt"].includes(type)).pop();
  const looked = view.status === "playing" && last?.type === "referee_looked";
  return looked ? [{ lead: t("disputes-looked") }] : [];
}

/**
 * Tells of the ruling that decides the result, and of the latest if that is another.
 * @param {Following} game
 * @param {Dispute[]} disputes
 */
function verdicts({ view }, disputes) {
  const rulings = rulingsOn(disputes);
  const weighty = rulings.filter(({ verdict }) => verdict !== "dismiss");
  const deciding = weighty.filter(({ holds }) => holds);
  const told = [...new Set([...deciding, ...rulings.slice(-1)])].map((ruling) => ({
    lead: t(`disputes-ruled-${ruling.verdict}`, { name: ruling.referee.name }),
    words: ruling.reason,
  }));
  const takenBack = weighty.length > 0 && !deciding.length && view.status === "finished";
  return takenBack ? [...told, { lead: t("disputes-taken-back") }] : told;
}

/**
 * Quotes the last thing that a player has said, unless a ruling has answered it.
 * @param {Dispute[]} disputes
 */
function lastWord(disputes) {
  const count = disputes.filter(({ status }) => status === "open").length;
  const waiting = count ? `${t("disputes-waiting", { count })} ` : "";
  return disputes
    .flatMap(({ player, at, reason, statements, rulings }) =>
      [
        { at, lead: t("disputes-disputed-by", { name: player.name }), words: reason },
        ...statements.map(({ player, at, text }) => ({
          at,
          lead: t("disputes-answered-by", { name: player.name }),
          words: text,
        })),
      ].filter((said) => rulings.every(({ at }) => Date.parse(at) < Date.parse(said.at))),
    )
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .slice(-1)
    .map(({ lead, words }) => ({ lead: waiting + lead, words }));
}
