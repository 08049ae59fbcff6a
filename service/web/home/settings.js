// A new table's settings, collapsed until they are opened.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { rulesAndBreakFields } from "../rules/house-rule-fields.js";
import { LONGEST_BREAK, USUAL_BREAK } from "../rules/house-rules.js";
import { checkbox, field, select } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */

export function tableSettings() {
  const seats = select(
    {},
    [3, 4, 5].map((n) => [n, String(n)]),
    4,
  );
  const mode = select({}, [
    ["pub", t("home-pub")],
    ["strict", t("home-strict")],
  ]);
  const turn = select(
    {},
    [15, 30, 60, 0].map((n) => [n, n ? `${n} s` : t("home-no-clock")]),
    60,
  );
  const forfeit = h("input", { maxlength: 64, placeholder: t("home-beer") });
  const listed = checkbox(t("home-listed"), {});
  const house = rulesAndBreakFields({}, t("home-break-hint"));
  const table = h(
    "details",
    null,
    h("summary", null, t("home-settings")),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "pair" }, field(t("home-seats"), seats), field(t("home-mode"), mode)),
      h("small", { class: "soft" }, t("home-mode-hint")),
      h("h2", null, t("home-with-friends")),
      h("div", { class: "pair" }, field(t("home-turn"), turn), field(t("home-forfeit"), forfeit)),
      listed,
    ),
  );

  /** @returns {Api["NewGame"]} */
  const common = () => ({
    seats: Number(seats.value),
    mode: mode.value === "strict" ? "strict" : "pub",
    ...house.chosen(),
  });
  const forFriends = () => ({
    turn_seconds: Number(turn.value) || null,
    forfeit: forfeit.value.trim() || null,
    public: listed.querySelector(":checked") !== null,
  });
  /** Nobody is kept waiting, so there is no clock, and time to read a count. */
  const forBots = () => ({
    turn_seconds: null,
    ...(house.chosen().break_seconds === USUAL_BREAK && { break_seconds: LONGEST_BREAK }),
  });
  return { element: h("div", null, table, house.element), common, forFriends, forBots };
}
