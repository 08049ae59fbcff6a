// Shows the organiser what the tournament is waiting for, and the button to go on.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { button } from "../shell/controls.js";
import { notice } from "./your-part.js";

const SMALLEST_TABLE = 3;

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {(section: "tables" | "standings") => void} open
 */
export function nextStep(followed, open) {
  const element = h("div", { class: "stack" });
  const show = stableList(element, draw);
  let announced = followed.tournament.status === "finished";

  /** @param {{ first: boolean, ready: boolean } | "finished"} step */
  function draw(step) {
    if (step === "finished")
      return notice(
        t("tournament-all-over"),
        button(t("tournament-who-won"), announce, { class: "button primary" }),
      );
    const { first, ready } = step;
    if (!ready) return notice(t("tournament-need-players"));
    const action = button(first ? t("tournament-seat-first") : t("tournament-seat-next"), seat, {
      class: "button primary",
    });
    return notice(first ? t("tournament-everyone-here") : t("tournament-all-results-in"), action);
  }

  async function seat() {
    await api.post("/v1/tournaments/{tournament}/rounds", { path: followed.path, body: {} });
    open("tables");
  }

  function announce() {
    announced = true;
    refresh();
    open("standings");
  }

  function refresh() {
    const { you, status, entrants, seated_rounds } = followed.tournament;
    const organiser = you.role === "organiser";
    if (status === "finished") return show(organiser && !announced ? ["finished"] : []);
    const due = organiser && !seated_rounds.at(-1)?.pending;
    show(due ? [{ first: !seated_rounds.length, ready: entrants >= SMALLEST_TABLE }] : []);
  }

  return { element, refresh };
}
