// Shows what the tournament is waiting for, and gives the organiser the button to go on.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { button } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { isStale } from "../shell/problems.js";
import { untilShown } from "./following.js";
import { seatByHand } from "./hand-seating.js";
import { addRound, mayAddRound, reopenTournament } from "./lifecycle.js";
import { wholeRound } from "./requests.js";
import { reseatHint } from "./reseating.js";
import { latestRound } from "./wording.js";
import { notice } from "./your-part.js";

const SMALLEST_TABLE = 3;
const PRIMARY = { class: "button primary" };

/**
 * @typedef {{ step: "cancelled", organiser: boolean }
 *   | { step: "finished", early: boolean, extensible: boolean }
 *   | { step: "seat", previous?: string, ready: boolean }} Step `previous` is when the last round was seated.
 */

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {(section: "tables" | "standings") => void} open
 */
export function nextStep(followed, open) {
  const [hints, steps] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const showHint = stableList(hints, (/** @type {Parameters<typeof reseatHint>[1]} */ hint) =>
    reseatHint(followed, hint),
  );
  const show = stableList(steps, draw);
  let announced = followed.tournament.status === "finished";

  /** @param {Step} now */
  function draw(now) {
    const reopen = button(t("undo-reopen-tournament"), () => reopenTournament(followed));
    if (now.step === "cancelled")
      return notice(t("undo-tournament-cancelled"), now.organiser && reopen);
    if (now.step === "finished")
      return notice(now.early ? t("undo-finished-early") : t("tournament-all-over"), [
        button(t("tournament-who-won"), announce, PRIMARY),
        now.early && reopen,
        now.extensible && button(t("undo-add-round"), () => addRound(followed)),
      ]);
    if (!now.ready) return notice(t("tournament-need-players"));
    const after = followed.tournament.seq;
    const label = now.previous ? t("tournament-seat-next") : t("tournament-seat-first");
    return notice(now.previous ? t("tournament-all-results-in") : t("tournament-everyone-here"), [
      button(label, () => seat(after), PRIMARY),
      button(t("dates-seat-by-hand"), byHand),
    ]);
  }

  /** @param {number} after */
  async function seat(after) {
    try {
      const options = { path: followed.path, body: { after } };
      await untilShown(followed, () => api.post("/v1/tournaments/{tournament}/rounds", options));
    } catch (error) {
      if (!isStale(error)) throw error;
      toast(t("undo-seated-already"));
    }
    open("tables");
  }

  async function byHand() {
    if (await seatByHand(followed)) open("tables");
  }

  function announce() {
    announced = true;
    refresh();
    open("standings");
  }

  /** @returns {Step[]} */
  function due() {
    const { tournament } = followed;
    const { you, status, entrants, seated_rounds, ended } = tournament;
    const organiser = you.role === "organiser";
    if (tournament.cancelled) return [{ step: "cancelled", organiser }];
    if (!organiser || seated_rounds.some(({ pending }) => pending)) return [];
    if (status === "finished")
      return announced
        ? []
        : [{ step: "finished", early: ended, extensible: mayAddRound(tournament) }];
    const previous = latestRound(tournament)?.seated_at;
    return [{ step: "seat", previous, ready: entrants >= SMALLEST_TABLE }];
  }

  const refresh = oneAtATime(async () => {
    const { reseat, you, status } = followed.tournament;
    const round = reseat && you.role && (await wholeRound(followed));
    announced &&= status === "finished";
    const organiser = you.role === "organiser";
    showHint(reseat && round ? [{ reseat, round, organiser }] : []);
    show(due());
    element.hidden = !hints.firstChild && !steps.firstChild;
  });

  const element = h("div", { class: "stack" }, hints, steps);
  return { element, refresh };
}
