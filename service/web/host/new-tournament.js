import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { rulesAndBreakFields } from "../rules/house-rule-fields.js";
import { checkbox, dialog, field, form, select } from "../shell/controls.js";
import { ensurePlayer } from "../shell/registration.js";
import {
  moreOptions,
  numberField,
  roundsField,
  tableFields,
  tableRules,
  titleField,
  venueField,
} from "./plan-fields.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["NewTournament"]["format"]} Format */

/** @param {Api["LeagueDetails"]} [league] The one that it counts towards. */
export async function newTournament(league) {
  if (!(await ensurePlayer())) return;
  const format = select({ name: "format", onchange: fitFormat }, [
    ["swiss", t("host-format-swiss")],
    ["round_robin", t("host-format-round_robin")],
    ["knockout", t("host-format-knockout")],
  ]);
  const hint = h("small", { class: "soft", "aria-live": "polite" });
  const rounds = roundsField(3);
  const final = checkbox(t("host-final"), { name: "final" });
  const house = rulesAndBreakFields(league?.rules);
  const chosen = () => /** @type {Format} */ (format.value);

  function fitFormat() {
    hint.textContent = t(`host-format-hint-${chosen()}`);
    rounds.hidden = final.hidden = chosen() === "knockout";
    rounds.querySelector("input")?.toggleAttribute("disabled", rounds.hidden);
  }

  /** @param {Record<string, string>} values */
  async function create(values) {
    const { id } = await api.post("/v1/tournaments", {
      body: {
        ...tableRules(values),
        ...house.chosen(),
        name: values.name,
        format: chosen(),
        rounds: Number(values.rounds) || null,
        final: "final" in values,
        auto_advance: "auto_advance" in values,
        public: "public" in values,
        signup: "invited" in values ? "invited" : "open",
        require_login: "require_login" in values,
        allow_bots: "allow_bots" in values,
        cap: Number(values.cap) || undefined,
        check_in_seconds: 60 * Number(values.check_in) || undefined,
        round_seconds: 60 * Number(values.round_limit) || null,
        league: league?.id,
      },
    });
    go(`/tournament/${id}`);
  }

  fitFormat();
  await dialog(t("host-new-tournament"), () =>
    form(
      t("host-create"),
      create,
      titleField(),
      venueField(),
      h("div", { class: "event-pair" }, field(t("host-format"), format), rounds),
      hint,
      house.element,
      moreOptions(
        h(
          "div",
          null,
          final,
          checkbox(t("host-auto-advance"), { name: "auto_advance" }),
          checkbox(t("host-public"), { name: "public" }),
          checkbox(t("host-invited"), { name: "invited" }),
          checkbox(t("host-require-login"), { name: "require_login" }),
          checkbox(t("host-allow-bots"), { name: "allow_bots", checked: true }),
        ),
        numberField(t("host-cap"), "cap", { min: 3, placeholder: t("host-no-limit") }),
        tableFields(
          numberField(t("host-check-in-minutes"), "check_in", { min: 1, value: 3 }),
          numberField(t("host-round-minutes"), "round_limit", {
            min: 1,
            placeholder: t("host-no-limit"),
          }),
        ),
      ),
    ),
  );
}
