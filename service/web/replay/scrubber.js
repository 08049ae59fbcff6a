// One round, with a lane for each seat. A slider lies over it, for fingers and screen readers.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { mark, marksOf } from "./marks.js";

/** @import { Api } from "../core/types.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function scrubber(playhead) {
  const lanes = playhead.names.map(() => h("div", { class: "lane" }));
  const needle = h("div", { class: "needle" });
  const slider = h("input", {
    type: "range",
    "aria-label": t("replay-moment"),
    oninput: () => playhead.seek(slider.valueAsNumber),
  });

  /** @type {Api["Entry"][] | undefined} */
  let drawn;
  playhead.follow(() => {
    const { round, entry } = playhead;
    const [first, last] = [round[0].seq, round[round.length - 1].seq];
    const along = (/** @type {number} */ seq) => Math.min(1, (seq - first) / (last - first || 1));
    if (drawn !== round) {
      drawn = round;
      slider.min = String(first);
      slider.max = String(last);
      for (const [seat, lane] of lanes.entries()) fill(lane, laneContent(round, seat, along));
    }
    slider.value = String(entry.seq);
    slider.ariaValueText = `${t("replay-round", { round: entry.round })}, ${entry.text}`;
    needle.style.setProperty("--at", String(along(entry.seq)));
  });

  return h(
    "div",
    { class: "replay-scrubber" },
    h(
      "div",
      { class: "names", "aria-hidden": true },
      playhead.names.map((name) => h("span", null, name)),
    ),
    h("div", { class: "track" }, h("div", { class: "lanes" }, lanes, needle), slider),
  );
}

/**
 * @param {Api["Entry"][]} round
 * @param {number} seat
 * @param {(seq: number) => number} along From 0 at the round's first event to 1 at its last.
 */
function laneContent(round, seat, along) {
  const ticks = round
    .filter((entry) => entry.seat === seat)
    .map(({ seq }) => h("i", { class: "tick", style: { "--at": along(seq) } }));
  const windows = round
    .flatMap(({ faults }) => faults)
    .filter((fault) => fault.seat === seat)
    .map(({ opened, closed }) =>
      mark("window", {
        style: { "--at": along(opened.seq), "--until": closed ? along(closed.seq) : 1 },
      }),
    );
  const marks = round.flatMap((entry) =>
    marksOf(entry)
      .filter((each) => each.seat === seat)
      .map(({ kind }) => mark(kind, { style: { "--at": along(entry.seq) } })),
  );
  return [ticks, windows, marks];
}
