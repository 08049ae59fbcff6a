// The replay screen. Its address holds the event, the seat and whether the cards are open.

import { api, download } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { linkTo, reopen } from "../core/router.js";
import { interventions } from "../referee/interventions.js";
import { houseRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { annotation } from "./annotation.js";
import { keyboard } from "./keyboard.js";
import { Playhead } from "./playhead.js";
import { resultAndDisputes } from "./result-and-disputes.js";
import { roundLog } from "./round-log.js";
import { shareDialog } from "./sharing.js";
import { replayTable, sidePicker } from "./table.js";
import { transport } from "./transport.js";

/** @import { Api, Screen } from "../core/types.js" */

stylesheet("/web/replay/replay.css");
stylesheet("/web/replay/transport.css");

/** @type {Screen} */
export default async function replay({ params: { game }, query, signal }) {
  const asked = { path: { game }, query: { share: query.get("share") ?? undefined }, signal };
  const role = await api.get("/v1/games/{game}/role", asked);
  const [view, timeline] = await Promise.all([
    role.over
      ? api.get("/v1/games/{game}/replay", asked).then((frame) => frame.view)
      : api.get("/v1/games/{game}", { path: { game }, signal }),
    role.open_until ? api.get("/v1/games/{game}/timeline", asked) : null,
  ]);
  if (!timeline) return { title: t("replay-replay"), content: await notOver(view, role) };

  const playhead = new Playhead(view, timeline.items, role.seat, query, signal);
  const [table, disputePanels] = await Promise.all([
    replayTable(playhead, signal),
    resultAndDisputes(view, role, timeline.rulings, (seq) => {
      playhead.seek(seq);
      scrollTo(0, 0);
    }),
  ]);
  const controls = transport(playhead);
  keyboard(playhead, controls, signal);

  const actions = role.over && [
    button(
      t("replay-share"),
      () => shareDialog(view, role, (code) => linkTo(playhead.path(code))),
      {
        class: "button small",
      },
    ),
    button(
      t("replay-record"),
      () => download("/v1/games/{game}/record", asked, `fero-${game}.json`),
      {
        class: "button small",
        title: t("replay-download-record"),
      },
    ),
  ];
  const dispute =
    role.seat !== null &&
    button(
      t("replay-dispute"),
      () => disputePanels.dispute(playhead.entry.seq, playhead.entry.text),
      {
        class: "button small",
      },
    );
  const content = h(
    "div",
    { class: "page replay" },
    h(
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
    ),
    houseRules(view.rules, view.settings),
    !role.over &&
      h(
        "div",
        { class: "panel stack" },
        h("p", null, t("replay-up-to-look")),
        interventions(view, reopen),
      ),
    disputePanels.element,
  );
  return { title: t("replay-replay"), content };
}

/**
 * Builds the screen for an unfinished game, which has no replay yet but can be disputed.
 * @param {Api["View"]} view
 * @param {Api["GameRole"]} role
 */
async function notOver(view, role) {
  const disputePanels = await resultAndDisputes(view, role, []);
  const mayDispute = role.seat !== null && view.status === "playing";
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("replay-not-over")),
      h("p", null, t("replay-why-not")),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: `#/game/${view.id}` }, t("replay-to-table")),
        mayDispute && button(t("replay-dispute-latest"), () => disputePanels.dispute(view.seq)),
      ),
      role.referee && interventions(view, reopen),
    ),
    disputePanels.element,
  );
}
