// The paperwork: the plan, the staff, penalties and spreadsheets.

import { download } from "../core/api.js";
import { h } from "../core/dom.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { button } from "../shell/controls.js";
import { penalties } from "./penalties.js";
import { plan } from "./plan.js";
import { staff } from "./staff.js";
import { w } from "./words.js";

/** @param {import("./live.js").Live} live */
export function office(live) {
  const parts = [plan(live), staff(live), penalties(live)];
  const [first, ...rest] = parts.map((part) => part.element);
  const refresh = oneAtATime(async () => {
    await Promise.all(parts.map((part) => part.refresh()));
  });

  const files = /** @type {const} */ (["standings", "results", "seating"]).map((file) =>
    button(w.files[file], () =>
      download(
        `/v1/tournaments/{tournament}/${file}.csv`,
        { path: live.path },
        `${live.tournament.name} - ${w.files[file]}.csv`,
      ),
    ),
  );
  const downloads = h(
    "section",
    { class: "panel stack" },
    h("h2", null, w.downloads),
    h("div", { class: "row" }, files),
  );
  const element = h(
    "div",
    { class: "event-halves" },
    h("div", { class: "stack" }, first, downloads),
    h("div", { class: "stack" }, rest),
  );
  return { element, refresh };
}
