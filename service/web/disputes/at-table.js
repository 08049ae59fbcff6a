// Disputes on the game screen, in play and on the result. Most games have none, so all that reads
// or writes one is loaded on demand.

import { api } from "../core/api.js";
import { fill, h, styled, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { button, dialog } from "../shell/controls.js";
import { showError } from "../shell/notices.js";
import { disputesOf, refreshOnNews } from "./following.js";
import { linesOf } from "./lines.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Following, Stage } from "../play/following.js" */
/** @import { Dispute } from "./following.js" */
/** @import { Line } from "./lines.js" */

stylesheet("/web/disputes/bar.css");

/**
 * Builds a player's Dispute button, or returns null for anyone else.
 * @param {Following} game
 * @param {Props} [props]
 */
export function disputeButton(game, props) {
  const { you, round, last_round, result } = game.view;
  if (!you || !(round || last_round || result)) return null;

  async function ask() {
    const { view, recent } = game; // as they are at the tap, whatever is played meanwhile
    const [{ openDispute }, moments] = await Promise.all([
      import("./writing.js"),
      import("./moments.js").then(({ latestMoments }) => latestMoments(view, recent)),
    ]);
    await styled();
    await openDispute(view, moments);
  }

  return button(t("disputes-dispute"), ask, { "data-key": "dispute", ...props });
}

/**
 * Builds the strip that tells of a look, open disputes and the ruling that holds. A
 * referee's controls are in it. It is hidden while it has nothing to say.
 * @param {Following} game
 * @param {AbortSignal} signal
 * @returns {Stage}
 */
export function disputeBar(game, signal) {
  const text = h("div", { class: "lines" });
  const controls = h("div", { class: "row" });
  const element = h(
    "section",
    { class: "dispute-bar", "aria-label": t("disputes-bar"), hidden: true },
    text,
    controls,
  );
  const showLines = stableList(text, (/** @type {Line} */ { lead, words }) =>
    h("p", null, h("b", null, lead), words && [" ", h("q", null, words)]),
  );
  /** @type {Dispute[]} */
  let disputes = [];
  /** @type {Awaited<ReturnType<typeof refereesControls>> | undefined} */
  let refereeing;
  /** @type {((disputes: Dispute[]) => void) | undefined} */
  let showInDialog;
  let refresh = async () => {};
  let [drawn, putAway] = ["", ""];

  async function start() {
    if (!session() || game.unseated) return;
    if (!game.view.you) {
      const role = await api.get("/v1/games/{game}/role", { path: game.path, signal });
      if (!role.referee) return;
      refereeing = await refereesControls();
    }
    refresh = refreshOnNews(game.view.id, Boolean(refereeing), signal, async () => {
      disputes = await disputesOf(game.view.id, signal);
      showInDialog?.(disputes);
      update();
    });
    await refresh();
  }

  async function read() {
    const { disputeList } = await import("./list.js");
    const list = disputeList(game, Boolean(refereeing), refresh);
    await styled();
    showInDialog = list.show;
    list.show(disputes);
    await dialog(t("disputes-disputes"), () => list.element);
  }

  /** Redraws only for a change, so that a move cannot replace a button during a tap. */
  function update() {
    const { view } = game;
    const playing = view.status === "playing";
    const lines = linesOf(game, disputes);
    const state = JSON.stringify([lines, disputes, playing, view.paused, Boolean(refereeing)]);
    element.hidden = state === putAway || !(lines.length || (refereeing && playing));
    if (state === drawn) return;
    drawn = state;

    const open = disputes.filter(({ status }) => status === "open");
    const label = open.length && !refereeing ? t("disputes-read-and-answer") : t("disputes-read");
    const hide = () => {
      putAway = state;
      update();
    };
    element.classList.toggle("brief", playing);
    showLines(lines);
    fill(
      controls,
      refereeing?.interventions(view),
      open.length > 0 && refereeing?.rulingButton(open[0], refresh),
      disputes.length > 0 && button(label, read, { class: "button small", "data-key": "read" }),
      playing &&
        !view.paused &&
        !refereeing &&
        button(t("disputes-hide"), hide, { class: "button small" }),
    );
  }

  start().catch(showError);
  return { element, update };
}

async function refereesControls() {
  const [{ interventions }, { rulingButton }] = await Promise.all([
    import("../referee/interventions.js"),
    import("../referee/ruling-form.js"),
  ]);
  return { interventions, rulingButton };
}
