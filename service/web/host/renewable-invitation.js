// The invitation to a tournament or a league, which its organiser can replace.

import { t } from "../core/language.js";
import { confirmed } from "../shell/controls.js";
import { showLink, withInvite } from "./invitations.js";

/** @typedef {Parameters<typeof withInvite>[1]} Event */

/**
 * @param {string} path
 * @param {Event} event
 * @param {(() => Promise<Event>) | false} renew Only for an organiser.
 * @returns {Promise<void>}
 */
export async function offerInvitation(path, event, renew) {
  const renewable = renew && event.signup === "invited";
  const link = withInvite(path, event);
  if (!(await showLink(t("host-invite"), t("host-scan-to-join"), link, renewable)) || !renew)
    return;
  const sure = await confirmed(t("undo-really-renew"), t("undo-renew"), t("undo-renew-detail"));
  await offerInvitation(path, sure ? await renew() : event, renew);
}
