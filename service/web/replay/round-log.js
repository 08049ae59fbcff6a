// Every event of the round in a line. Only the current line is a stop for the Tab key.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { instant } from "./instant.js";
import { mark, marksOf } from "./marks.js";

/** @import { Api } from "../core/types.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function roundLog(playhead) {
  const list = h("div", {
    class: "replay-log",
    role: "group",
    "aria-label": t("replay-whole-round"),
  });

  /** @param {Api["Entry"]} entry */
  const line = (entry) =>
    h(
      "button",
      { type: "button", onclick: () => playhead.seek(entry.seq) },
      h(
        "span",
        null,
        marksOf(entry).map(({ kind }) =>
          mark(kind, { role: "img", "aria-label": t(`replay-mark-${kind}`) }),
        ),
        entry.text,
      ),
      instant(entry.at),
    );

  /** @type {Api["Entry"][] | undefined} */
  let drawn;
  /** @type {HTMLButtonElement[]} */
  let lines = [];
  playhead.follow(() => {
    const { round, entry } = playhead;
    const hadFocus = list.contains(document.activeElement);
    if (drawn !== round) {
      drawn = round;
      lines = round.map(line);
      fill(list, lines);
    }
    const current = lines[entry.seq - round[0].seq];
    for (const each of lines) {
      each.ariaCurrent = each === current ? "true" : null;
      each.tabIndex = each === current ? 0 : -1;
    }
    if (hadFocus) current.focus({ preventScroll: true });
    requestAnimationFrame(() => {
      list.scrollTop = current.offsetTop - (list.clientHeight - current.clientHeight) / 2;
    });
  });
  return list;
}
