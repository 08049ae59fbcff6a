import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { houseRuleFields } from "../rules/house-rule-fields.js";
import { checkbox, dialog, form } from "../shell/controls.js";
import { ensurePlayer } from "../shell/registration.js";
import { moreOptions, numberField, titleField } from "./plan-fields.js";

export async function newLeague() {
  if (!(await ensurePlayer())) return;
  const house = houseRuleFields();
  await dialog(t("host-new-league"), () =>
    form(
      t("host-create"),
      (values) => create(values, house.chosen()),
      titleField(),
      numberField(t("host-divisions"), "divisions", { min: 1, max: 20, value: 1, required: true }),
      house.element,
      moreOptions(
        numberField(t("host-movers"), "movers", { min: 0, value: 2, required: true }),
        numberField(t("host-best-of"), "best_of", { min: 1, placeholder: t("host-all") }),
        checkbox(t("host-public"), { name: "public" }),
        checkbox(t("host-invited"), { name: "invited" }),
      ),
    ),
  );
}

/**
 * @param {Record<string, string>} values
 * @param {import("../core/types.js").Api["RuleChoices"]} rules
 */
async function create(values, rules) {
  const { id } = await api.post("/v1/leagues", {
    body: {
      name: values.name,
      divisions: Number(values.divisions),
      movers: Number(values.movers),
      best_of: Number(values.best_of) || null,
      public: "public" in values,
      signup: "invited" in values ? "invited" : "open",
      rules,
    },
  });
  go(`/league/${id}`);
}
