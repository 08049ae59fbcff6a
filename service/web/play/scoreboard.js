// The line that says what the score is, and the scoreboard that it opens.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";
import { face } from "../table/face.js";
import { score } from "../table/score.js";
import { botLabel } from "../table/seat.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following } from "./following.js" */

/**
 * @param {Following} game
 * @param {AbortSignal} signal
 */
export function scoreboard(game, signal) {
  const list = h("ol", { class: "list scoreboard" });
  const draw = () => fill(list, standing(game.view));

  function content() {
    const { rounds } = game.view.rules;
    draw();
    return [
      h("p", null, t("play-score-explained")),
      list,
      h("p", null, t("play-score-drops"), rounds && ` ${t("play-score-rounds", { rounds })}`),
    ];
  }

  const legend = [h("b", null, t("play-score-is")), " ", h("span", null, t("play-score-none"))];
  const open = () => dialog(t("play-scoreboard"), content, signal);
  const element = button(h("span", null, legend), open, {
    class: "score-legend",
    "aria-haspopup": "dialog",
    "data-key": "scoreboard",
  });
  return { element, update: () => list.isConnected && draw() };
}

/**
 * Lists the players, with the best score first and those who have left last.
 * @param {Api["View"]} view
 */
function standing({ seats, you, rules, round }) {
  const order = [...seats].sort((a, b) => +a.left - +b.left || b.starting_cards - a.starting_cards);
  return order.map((taken) => {
    const { player, left, starting_cards: count } = taken;
    const who = taken.seat === you?.seat ? t("table-you") : taken.bot && botLabel(taken);
    const lines = left
      ? [t("table-left")]
      : [t("table-starting-cards", { count }), t("table-in-hand", { count: taken.cards })];
    return h(
      "li",
      null,
      h("span", null, face(player, seats)),
      h(
        "p",
        null,
        h("b", null, player.name),
        who && ` (${who})`,
        lines.map((line) => h("small", { class: "soft" }, line)),
        !left && count === 1 && h("small", { class: "brink" }, t("play-score-brink")),
        round?.dealer === taken.seat &&
          h("small", { class: "soft" }, t("play-score-dealer", { mark: t("table-dealer-mark") })),
      ),
      !left && score(count, rules.starting_cards ?? 0),
    );
  });
}
