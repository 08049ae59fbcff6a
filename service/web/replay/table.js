// The table at the playhead. Frames come a round at a time, so that stepping needs no request.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { select } from "../shell/controls.js";
import { showError } from "../shell/notices.js";
import { tableView } from "../table/table.js";

/** @import { Api } from "../core/types.js" */
/** @import { Playhead } from "./playhead.js" */

/** How many frames the server gives at once. */
const FRAMES = 1000;

/**
 * @param {Playhead} playhead
 * @param {AbortSignal} signal
 */
export async function replayTable(playhead, signal) {
  const element = h("div", { class: "replay-table" });
  /** @type {Map<string, Promise<Api["FrameList"]>>} */
  const fetched = new Map();

  const position = () => playhead.entry.seq - playhead.round[0].seq;

  /** Pages overlap by a frame, so that each holds the one before any that is shown from it. */
  const pageStart = () => Math.floor(Math.max(0, position() - 1) / (FRAMES - 1)) * (FRAMES - 1);

  function framesOfRound() {
    const { game, entry, seat, open, share } = playhead;
    const query = { round: entry.round, skip: pageStart(), seat: seat ?? undefined, open, share };
    const key = JSON.stringify(query);
    const frames =
      fetched.get(key) ??
      api.get("/v1/games/{game}/frames", { path: { game }, query, signal }).catch((error) => {
        fetched.delete(key);
        throw error;
      });
    fetched.set(key, frames);
    return frames;
  }

  async function draw() {
    const wanted = playhead.path();
    element.ariaBusy = "true";
    const { items } = await framesOfRound();
    if (wanted !== playhead.path()) return;
    const index = position() - pageStart();
    fill(element, table(items[index], items[index - 1]));
    element.ariaBusy = null;
  }

  await framesOfRound();
  playhead.follow(() => draw().catch(showError));
  return element;
}

/** @param {Playhead} playhead */
export function sidePicker(playhead) {
  /** @type {[number | string, string][]} */
  const sides = [...playhead.names.entries()];
  if (playhead.ownSeat === null) sides.unshift(["", t("replay-spectator")]);
  const side = select({}, sides, playhead.seat ?? "");
  const open = h("input", { type: "checkbox", checked: playhead.open });

  async function onchange() {
    try {
      await playhead.lookFrom({ seat: side.value ? Number(side.value) : null, open: open.checked });
    } catch (error) {
      [side.value, open.checked] = [String(playhead.seat ?? ""), playhead.open];
      showError(error);
    }
  }

  return h(
    "div",
    { class: "replay-side", onchange },
    h("label", null, t("replay-side"), side),
    h("label", { class: "check" }, open, t("replay-open-cards")),
  );
}

/**
 * Draws the table in one frame, with the cards just laid spread over the card beneath.
 * @param {Api["Frame"]} frame
 * @param {Api["Frame"]} [before]
 */
function table({ event, view, cards }, before) {
  const { you, round } = view;
  const ownHand = you && view.seats.map(({ seat }) => (seat === you.seat ? you.hand : null));
  const covered = before?.view.round?.top;
  const laid = event.type === "cards_played" && covered ? [covered, ...event.cards] : [];
  return tableView(view, {
    hands: cards?.hands ?? ownHand,
    events: [event],
    laidBy: event.type === "cards_played" ? event.seat : undefined,
    under: laid.filter((name) => name !== round?.top),
  });
}
