import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { score, tag } from "../host/data-table.js";
import { numberField } from "../host/plan-fields.js";
import { button, dialog, field, form } from "../shell/controls.js";
import { whileHeld } from "../shell/double-taps.js";
import { everyEntrant } from "./requests.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/**
 * Builds the list of penalties that have not been lifted.
 * @param {FollowedTournament} followed
 */
export function penalties(followed) {
  const { path, signal } = followed;
  const list = h("ul", { class: "list" });
  const none = h("p", { class: "soft" });
  const show = stableList(list, line);

  /** @param {Api["PenaltyView"] & { name?: string, staff: boolean }} penalty */
  function line({ id, name, points, reason, staff }) {
    const lift = () =>
      whileHeld(list, async () => {
        const options = { path: { ...path, penalty: id } };
        await api.delete("/v1/tournaments/{tournament}/penalties/{penalty}", options);
        await refresh();
      });
    const why = h("small", { class: "soft" }, reason);
    return h(
      "li",
      { class: "event-line" },
      h("span", null, name, tag(`−${score(points)}`, "bad"), why),
      staff &&
        button(t("tournament-lift"), lift, {
          class: "button small",
          "aria-label": `${t("tournament-lift")}: ${name}`,
        }),
    );
  }

  async function refresh() {
    const { items } = await api.get("/v1/tournaments/{tournament}/penalties", { path, signal });
    const names = new Map(
      (items.length ? await everyEntrant(followed) : []).map(({ id, name }) => [id, name]),
    );
    const staff = Boolean(followed.tournament.you.role) && !followed.tournament.cancelled;
    show(items.map((penalty) => ({ ...penalty, name: names.get(penalty.entrant), staff })));
    none.textContent = staff ? t("tournament-how-to-penalise") : t("tournament-no-penalties");
    none.hidden = items.length > 0;
  }

  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("tournament-penalties")),
    list,
    none,
  );
  return { element, refresh };
}

/**
 * @param {FollowedTournament} followed
 * @param {Api["EntrantView"]} entrant
 */
export function givePenalty({ path }, { id, name }) {
  /** @param {Record<string, string>} values */
  const give = ({ points, reason }) =>
    api.post("/v1/tournaments/{tournament}/penalties", {
      path,
      body: { entrant: id, points: Number(points), reason },
    });
  const amount = { min: 0.01, max: 100, step: 0.01, value: 0.5, inputmode: "decimal" };
  return dialog(`${t("tournament-penalty")}: ${name}`, (done) =>
    form(
      t("tournament-give-penalty"),
      (values) => give(values).then(done),
      numberField(t("tournament-points-off"), "points", { ...amount, required: true }),
      field(
        t("tournament-reason"),
        h("input", { name: "reason", required: true, maxlength: 4000 }),
      ),
    ),
  );
}
