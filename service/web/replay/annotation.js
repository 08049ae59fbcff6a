// The server's account of the event at the playhead.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { withCitations } from "../rules/citation.js";
import { instant } from "./instant.js";
import { mark } from "./marks.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Kind } from "./marks.js" */
/** @import { Playhead } from "./playhead.js" */

/** A longer text, such as a deal's list of every hand, is not set in large type. */
const LONGEST_LEAD = 160;

/**
 * @param {Playhead} playhead
 * @param {Child} action
 */
export function annotation(playhead, action) {
  const heading = h("h2");
  const time = h("p", { class: "soft when" });
  const description = h("div", {
    class: "description",
    "aria-live": "polite",
    "aria-atomic": true,
  });

  /** @type {(label: string, moment: Api["Moment"]) => HTMLElement} */
  const timing = (label, { seq, at }) =>
    h(
      "p",
      { class: "timing" },
      h("span", null, label),
      h(
        "button",
        { type: "button", "data-key": seq, onclick: () => playhead.seek(seq) },
        instant(at),
      ),
    );

  /** @param {Api["FaultNote"]} fault */
  const faultNote = ({ text, opened, closed }) =>
    note("fault", text, [
      timing(t("replay-window-opens"), opened),
      closed && timing(t("replay-window-closes"), closed),
    ]);

  /** @param {Api["FaultNote"]} fault */
  const openNote = ({ seat, opened }) =>
    note("window", "", [timing(t("replay-still-open", { name: playhead.names[seat] }), opened)]);

  /** @param {Api["ChallengeNote"]} challenge */
  const challengeNote = ({ upheld, text, cites }) =>
    note(upheld ? "upheld" : "dismissed", text, [
      cites && timing(t("replay-decided-by"), playhead.entries[cites - 1]),
    ]);

  playhead.follow(() => {
    const { seq, round, at, arrived, text, faults, challenge, count } = playhead.entry;
    const stillOpen = playhead.round
      .flatMap((entry) => entry.faults)
      .filter(({ opened, closed }) => opened.seq < seq && (!closed || seq < closed.seq));
    heading.textContent = t("replay-round", { round });
    fill(
      time,
      instant(at),
      arrived && arrived !== at && [" · ", t("replay-arrived"), " ", instant(arrived)],
    );
    fill(
      description,
      h("p", { class: text.length > LONGEST_LEAD ? null : "lead" }, withCitations(text)),
      faults.map(faultNote),
      challenge && challengeNote(challenge),
      count && countNote(count),
      stillOpen.map(openNote),
    );
  });

  return h(
    "section",
    { class: "replay-annotation", "aria-label": t("replay-annotation") },
    h("div", { class: "row spread" }, h("div", null, heading, time), action),
    description,
  );
}

/**
 * @param {Kind} kind
 * @param {string} text
 * @param {Child} details
 */
function note(kind, text, details) {
  return h(
    "div",
    { class: "note" },
    mark(kind),
    h("div", null, text && h("p", null, withCitations(text)), details),
  );
}

/** @param {Api["CountNote"]} count */
function countNote({ hands, text }) {
  return [
    h(
      "ul",
      { class: "list count" },
      hands.map((hand) => h("li", { class: hand.lost ? "lost" : null }, hand.text)),
    ),
    h("p", null, withCitations(text)),
  ];
}
