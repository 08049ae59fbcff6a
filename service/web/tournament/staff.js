// Organisers and referees.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { tag } from "../host/data-table.js";
import { button, confirmed } from "../shell/controls.js";
import { askWhom } from "./appointing.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export function staff(followed) {
  const list = h("ul", { class: "list" });
  const show = stableList(list, line);
  const add = button(t("tournament-appoint"), () => askWhom(followed.tournament));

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
