// The way to a tournament's history, for those who may read it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @param {import("./following.js").FollowedTournament} followed */
export function historyLink(followed) {
  const href = `#/tournament/${followed.path.tournament}/history`;
  const element = h(
    "section",
    { class: "panel event-line" },
    h("p", null, t("records-history-hint")),
    h("a", { class: "button", href }, t("records-history")),
  );

  function refresh() {
    const { role, entrant } = followed.tournament.you;
    element.hidden = !role && !entrant;
  }

  return { element, refresh };
}
