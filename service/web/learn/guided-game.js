// The lesson's game on the server: finding it, starting it, and keeping the learner on its path.

import { Game } from "../../client/game.js";
import { api, client } from "../core/api.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { Following } from "../play/following.js";
import { isMove, lessonTable, stepOf } from "./lesson.js";
import { LESSON } from "./progress.js";

/** @import { Api } from "../core/types.js" */
/** @import { Command } from "../play/following.js" */

/** A game that sends only the move that the lesson asks for. Any other gets a kind word. */
export class GuidedGame extends Following {
  /** @type {(word: string) => void} */
  onWrongMove = () => {};

  /**
   * @override
   * @param {Command} command
   * @param {number} [after]
   */
  async send(command, after) {
    const step = stepOf(this.view);
    if (!step || command.type === "resign" || (step.move && isMove(command, step.move)))
      return super.send(command, after);
    this.onWrongMove(kindWord(command, step.move));
    // The controls must learn that nothing was sent, and they show no error for what was aborted.
    throw new DOMException("Not the lesson's move", "AbortError");
  }
}

/**
 * Returns the player's lesson if it can be carried on, and ends any that cannot.
 * @param {AbortSignal} signal
 */
export async function unfinishedLesson(signal) {
  if (!session()) return null;
  const { items } = await api.get("/v1/games", { query: { external_id: LESSON }, signal });
  /** @type {Game | null} */
  let found = null;
  for (const { id, status } of items) {
    if (status !== "waiting" && status !== "playing") continue;
    const game = await open(id, signal);
    if (!found && stepOf(game.view)) found = game;
    else if (status === "waiting") await game.leave();
    else await game.send({ type: "resign" });
  }
  return found;
}

/**
 * @param {Api["Card"][]} pack
 * @param {AbortSignal} signal
 */
export async function startLesson(pack, signal) {
  const game = await client().createGame({ ...lessonTable(pack), external_id: LESSON });
  await game.addBots({ level: "beginner" });
  return open(game.id, signal);
}

/**
 * @param {string} game
 * @param {AbortSignal} signal
 */
async function open(game, signal) {
  const options = { path: { game }, query: { plays: true }, signal };
  return new Game(client(), await api.get("/v1/games/{game}", options));
}

/**
 * @param {Command} tried
 * @param {Command | undefined} asked
 */
function kindWord(tried, asked) {
  if (tried.type === "challenge")
    return asked?.type === "challenge" ? t("learn-wrong-suspect") : t("learn-wrong-challenge");
  if (!asked) return t("learn-wrong-time");
  if (asked.type === "challenge") return t("learn-wrong-lets-off");
  if (asked.type === "call") return t("learn-wrong-silence");
  if (asked.type !== "play" || tried.type !== "play") return t("learn-wrong-move");
  if (String(tried.cards) === String(asked.cards)) return t("learn-wrong-rank");
  return t("learn-wrong-cards", { count: asked.cards.length });
}
