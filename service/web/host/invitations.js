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
 * Opens a dialog with a link to one of our screens, and its QR code.
 * @param {string} title
 * @param {string} hint
 * @param {string} path
 * @param {boolean} [renewable] If so, it resolves with true when a new link is asked for.
 */
export function showLink(title, hint, path, renewable = false) {
  return dialog(title, (done) => [
    h("p", null, hint),
    shareLink(linkTo(path)),
    localOnlyWarning(),
    renewable && button(t("undo-renew"), () => done(true)),
  ]);
}

/** Returns a warning if the page's address, and so any link to it, works on no other device. */
export function localOnlyWarning() {
  const local = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  return local && h("p", { class: "local-only" }, h("small", null, t("host-local-only")));
}

/**
 * @param {string} name
 * @param {Api["ClaimLink"]} claim
 */
export function showClaim(name, claim) {
  return showLink(name, t("host-claim-hint"), claimPath(claim));
}

/** @param {Api["ClaimLink"]} claim */
export function claimPath(claim) {
  return `/claim/${claim.code}`;
}
