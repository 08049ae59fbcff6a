// Organisers and referees.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { tag } from "../host/data-table.js";
import { button, confirmed, dialog, field, form, select } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */
/** @typedef {Api["StaffMember"]["role"]} Role */

/** @param {FollowedTournament} followed */
export function staff(followed) {
  const list = h("ul", { class: "list" });
  const show = stableList(list, line);
  const add = button(t("tournament-appoint"), () => askWhom(followed));

  /** @param {Api["StaffMember"] & { removable: boolean }} member */
  function line({ player, role, removable }) {
    async function release() {
      if (
        !(await confirmed(
          t("tournament-really-release", { name: player.name }),
          t("tournament-release"),
          t("undo-release-staff-detail"),
        ))
      )
        return;
      await api.delete("/v1/tournaments/{tournament}/staff/{member}", {
        path: { ...followed.path, member: player.id },
      });
    }
    const props = {
      class: "button small",
      "aria-label": `${t("tournament-release")}: ${player.name}`,
    };
    return h(
      "li",
      { class: "event-line" },
      h("span", null, player.name, tag(t(`host-role-${role}`))),
      removable && button(t("tournament-release"), release, props),
    );
  }

  function refresh() {
    const { staff, you, cancelled } = followed.tournament;
    const organising = you.role === "organiser";
    const alone = staff.filter(({ role }) => role === "organiser").length === 1;
    const mayRemove = organising && !cancelled;
    show(staff.map((m) => ({ ...m, removable: mayRemove && !(alone && m.role === "organiser") })));
    add.hidden = !organising;
  }

  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("tournament-staff")),
    list,
    add,
  );
  return { element, refresh };
}

/**
 * @param {FollowedTournament} followed
 * @param {string} member
 * @param {Role} role
 */
export async function appoint({ path }, member, role) {
  const { staff } = await api.put("/v1/tournaments/{tournament}/staff/{member}", {
    path: { ...path, member },
    body: { role },
  });
  toast(
    `${t(`host-role-${role}`)}: ${staff.find(({ player }) => player.id === member)?.player.name}`,
  );
}

/** @param {FollowedTournament} followed */
function askWhom(followed) {
  const id = h("input", { name: "id", required: true, autocapitalize: "off", autocomplete: "off" });
  return dialog(t("tournament-appoint"), (done) =>
    form(
      t("tournament-appoint-them"),
      ({ id, role }) => appoint(followed, id.trim(), /** @type {Role} */ (role)).then(done),
      field(t("tournament-player-id"), id, t("tournament-player-id-hint")),
      field(
        t("tournament-role"),
        select(
          { name: "role" },
          [
            ["organiser", t("host-role-organiser")],
            ["referee", t("host-role-referee")],
          ],
          "referee",
        ),
      ),
    ),
  );
}
