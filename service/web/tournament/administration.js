// The tab with the plan, the staff, penalties and downloads.

import { download } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { embedButton } from "../embed/snippet.js";
import { button } from "../shell/controls.js";
import { historyLink } from "./history-link.js";
import { penalties } from "./penalties.js";
import { plan } from "./plan.js";
import { staff } from "./staff.js";

/** @param {import("./following.js").FollowedTournament} followed */
export function administration(followed) {
  const parts = [plan(followed), historyLink(followed), staff(followed), penalties(followed)];
  const [first, ...rest] = parts.map((part) => part.element);
  const embedding = h(
    "section",
    { class: "panel stack", hidden: true },
    embedButton("tournament", () => followed.tournament),
  );
  const refresh = oneAtATime(async () => {
    embedding.hidden = followed.tournament.you.role !== "organiser";
    await Promise.all(parts.map((part) => part.refresh()));
  });

  const files = /** @type {const} */ (["standings", "results", "seating"]).map((file) =>
    button(t(`tournament-file-${file}`), () =>
      download(
        `/v1/tournaments/{tournament}/${file}.csv`,
        { path: followed.path },
        `${followed.tournament.name} - ${t(`tournament-file-${file}`)}.csv`,
      ),
    ),
  );
  const downloads = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("tournament-downloads")),
    h("div", { class: "row" }, files),
  );
  const element = h(
    "div",
    { class: "event-halves" },
    h("div", { class: "stack" }, first, downloads, embedding),
    h("div", { class: "stack" }, rest),
  );
  return { element, refresh };
}
