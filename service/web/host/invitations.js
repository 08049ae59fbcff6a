// Adding people to a tournament or league: by an invite link, or by a claim link.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { linkTo } from "../core/router.js";
import { button, dialog } from "../shell/controls.js";
import { shareLink } from "../shell/qr.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {string} path
 * @param {{ signup: Api["LeagueDetails"]["signup"], invite: string | null }} event
 */
export function withInvite(path, { signup, invite }) {
  return signup === "invited" && invite ? `${path}?${new URLSearchParams({ invite })}` : path;
}

/**
 * Resolves with true if the organiser asks to replace a link that is `renewable`.
 * @param {string} path
 */
export function showInvitation(path, renewable = false) {
  return dialog(t("host-invite"), (done) => [
    h("p", null, t("host-scan-to-join")),
    shareLink(linkTo(path)),
    renewable && button(t("undo-renew"), () => done(true)),
  ]);
}

/**
 * @param {string} name
 * @param {Api["ClaimLink"]} claim
 */
export function showClaim(name, claim) {
  return dialog(name, () => [h("p", null, t("host-claim-hint")), shareLink(claimUrl(claim))]);
}

/** @param {Api["ClaimLink"]} claim */
export function claimUrl(claim) {
  return linkTo(`/claim/${claim.code}`);
}
