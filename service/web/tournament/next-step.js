// What the evening is waiting for, as its organiser sees it.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { steady } from "../core/steady.js";
import { button } from "../shell/controls.js";
import { w } from "./words.js";
import { notice } from "./your-part.js";

const SMALLEST_TABLE = 3;

/**
 * @param {import("./live.js").Live} live
 * @param {() => void} onSeated
 */
export function nextStep(live, onSeated) {
  const element = h("div", { class: "stack" });
  const show = steady(element, draw);

  /** @param {{ first: boolean, ready: boolean }} step */
  function draw({ first, ready }) {
    if (!ready) return notice(w.needPlayers);
    const action = button(first ? w.seatFirst : w.seatNext, seat, { class: "button primary" });
    return notice(first ? w.everyoneHere : w.allResultsIn, action);
  }

  async function seat() {
    await api.post("/v1/tournaments/{tournament}/rounds", { path: live.path, body: {} });
    onSeated();
  }

  function refresh() {
    const { you, status, entrants, seated_rounds } = live.tournament;
    const due = you.role === "organiser" && status !== "finished" && !seated_rounds.at(-1)?.pending;
    show(due ? [{ first: !seated_rounds.length, ready: entrants >= SMALLEST_TABLE }] : []);
  }

  return { element, refresh };
}
