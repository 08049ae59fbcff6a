// A new table's settings, folded away from those who want none.

import { h } from "../core/dom.js";
import { checkbox, field, select } from "../shell/controls.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

export function tableSettings() {
  const seats = select(
    {},
    [3, 4, 5].map((n) => [n, String(n)]),
    4,
  );
  const mode = select({}, [
    ["pub", w.pub],
    ["strict", w.strict],
  ]);
  const turn = select(
    {},
    [15, 30, 60, 0].map((n) => [n, n ? `${n} s` : w.noClock]),
    60,
  );
  const forfeit = h("input", { maxlength: 64, placeholder: w.beer });
  const listed = checkbox(w.listed, {});
  const element = h(
    "details",
    null,
    h("summary", null, w.settings),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "pair" }, field(w.seats, seats), field(w.mode, mode)),
      h("small", { class: "soft" }, w.modes),
      h("h2", null, w.withFriends),
      h("div", { class: "pair" }, field(w.turn, turn), field(w.forfeit, forfeit)),
      listed,
    ),
  );

  /** @returns {Api["NewGame"]} */
  const chosen = () => ({
    seats: Number(seats.value),
    mode: mode.value === "strict" ? "strict" : "pub",
    turn_seconds: Number(turn.value) || null,
    forfeit: forfeit.value.trim() || null,
    public: listed.querySelector(":checked") !== null,
  });
  return { element, chosen };
}
