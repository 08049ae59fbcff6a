// The way into the guided game.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { progress } from "./progress.js";

stylesheet("/web/learn/invitation.css");

/** Invites a newcomer prominently. Once the lesson is done or skipped, it is a quiet link. */
export function learnInvitation() {
  const reached = progress();
  const rules = h("a", { href: "#/rules" }, t("learn-how-to-play"));
  if (reached === "done") {
    const again = h("a", { href: "#/learn" }, t("learn-guided-game"));
    return h("p", { class: "learn-links" }, rules, again);
  }
  return h(
    "section",
    { class: "learn-invitation" },
    h("p", null, h("b", null, t(`learn-invite-${reached}`)), " ", rules),
    h("a", { class: "button primary", href: "#/learn" }, t(`learn-accept-${reached}`)),
  );
}
