// The replay screen. Its address holds the event, the seat and whether the cards are open.

import { api, download } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { disputesOf, refreshOnNews, rulingsOn } from "../disputes/following.js";
import { openDispute } from "../disputes/writing.js";
import { proofLine } from "../proof/line.js";
import { interventions, tableLink } from "../referee/interventions.js";
import { houseRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { annotation } from "./annotation.js";
import { keyboard } from "./keyboard.js";
import { disputesPanel, resultPanel } from "./panels.js";
import { Playhead } from "./playhead.js";
import { roundLog } from "./round-log.js";
import { shareDialog } from "./sharing.js";
import { replayTable, sidePicker } from "./table.js";
import { transport } from "./transport.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api, Screen } from "../core/types.js" */

stylesheet("/web/replay/marks.css");
stylesheet("/web/replay/replay.css");
stylesheet("/web/replay/transport.css");

/** @type {Screen} */
export default async function replay({ params, query, signal }) {
  const path = { game: params.game };
  const asked = { path, query: { share: query.get("share") ?? undefined }, signal };
  const role = await api.get("/v1/games/{game}/role", asked);
  const isParty = role.seat !== null || role.referee;
  const fetchView = () =>
    role.over && !isParty
      ? api.get("/v1/games/{game}/replay", asked).then((frame) => frame.view)
      : api.get("/v1/games/{game}", { path, signal });
  const [view, disputes] = await Promise.all([
    fetchView(),
    isParty ? disputesOf(path.game, signal) : [],
  ]);
  const game = { view };
  const playhead = role.open_until ? await new Playhead(view, role, query, signal).load() : null;

  const refresh = isParty ? refreshOnNews(path.game, role.referee, signal, load) : load;
  const result = role.over ? resultPanel(game, proofLine(path.game, signal)) : null;
  const cases = disputesPanel(game, role, refresh, playhead);
  const controls = h("div", { class: "row" });

  async function load() {
    const [latest, disputes] = await Promise.all([fetchView(), disputesOf(path.game, signal)]);
    const hasEnded = !role.over && ["finished", "abandoned"].includes(latest.status);
    if (hasEnded && !document.querySelector("dialog[open]")) return reopen();
    if (JSON.stringify(latest.ruling) !== JSON.stringify(game.view.ruling))
      await playhead?.reload();
    game.view = latest;
    draw(disputes);
  }

  /** @param {import("../disputes/following.js").Dispute[]} disputes */
  function draw(disputes) {
    result?.show(isParty ? rulingsOn(disputes) : (playhead?.rulings ?? []), isParty);
    cases.show(disputes);
    fill(controls, role.referee && interventions(game.view, refresh), tableLink(path.game));
  }

  draw(disputes);
  const panels = [result?.element ?? notOver(controls, playhead), isParty && cases.element];
  const content = playhead
    ? h(
        "div",
        { class: "page replay" },
        await theatre(game, role, playhead, signal),
        houseRules(view.rules, view.settings),
        h("div", { class: "columns" }, panels),
      )
    : h("div", { class: "page narrow" }, panels);
  return { title: t("replay-replay"), content };
}

/**
 * Builds the table, the account of each event, and the controls that move through them.
 * @param {{ view: Api["View"] }} game
 * @param {Api["GameRole"]} role
 * @param {Playhead} playhead
 * @param {AbortSignal} signal
 */
async function theatre(game, role, playhead, signal) {
  const table = await replayTable(playhead, signal);
  const controls = transport(playhead);
  keyboard(playhead, controls, signal);

  const small = { class: "button small" };
  const asked = { path: { game: playhead.game }, query: { share: playhead.share }, signal };
  const save = () => download("/v1/games/{game}/record", asked, `fero-${playhead.game}.json`);
  const actions = role.over
    ? [
        button(t("replay-share"), () => shareDialog(game.view, role, playhead), small),
        button(t("replay-record"), save, { ...small, title: t("replay-download-record") }),
      ]
    : tableLink(playhead.game);
  const dispute =
    role.seat !== null &&
    button(t("replay-dispute"), () => openDispute(game.view, [playhead.entry]), small);
  return h(
    "div",
    { class: "replay-theatre" },
    h(
      "header",
      null,
      h("h1", null, t("replay-replay")),
      sidePicker(playhead),
      h("div", null, actions),
    ),
    table,
    h("div", { class: "panel replay-notes" }, annotation(playhead, dispute), roundLog(playhead)),
    controls,
  );
}

/**
 * Stands in for the result of a running game.
 * @param {Child} controls
 * @param {Playhead | null} playhead Only a referee who has looked has one.
 */
function notOver(controls, playhead) {
  return h(
    "section",
    { class: "panel stack" },
    h(playhead ? "h2" : "h1", null, t("replay-not-over")),
    h("p", null, playhead ? t("replay-up-to-look") : t("replay-why-not")),
    controls,
  );
}
