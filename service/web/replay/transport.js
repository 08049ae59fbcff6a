// The replay's controls: pick a round, scrub through it, or step.

import { fill, h, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { legend, mark, marksOf } from "./marks.js";
import { scrubber } from "./scrubber.js";

/** @import { Api } from "../core/types.js" */
/** @import { Playhead } from "./playhead.js" */

const STEP = "M-3-7l7 7-7 7";
const SKIP = "M-7-6l6 6-6 6M1-6l6 6-6 6";

/** @param {Playhead} playhead */
export function transport(playhead) {
  const stepper = (/** @type {1 | -1} */ direction) => {
    const step = arrow(
      direction > 0 ? t("replay-forward") : t("replay-back"),
      STEP,
      direction,
      () => playhead.step(direction),
    );
    const skip = arrow(
      direction > 0 ? t("replay-forward-to-mark") : t("replay-back-to-mark"),
      SKIP,
      direction,
      () => playhead.skipToMark(direction),
    );
    step.classList.add("primary");
    playhead.follow(() => {
      step.ariaDisabled = String(!playhead.entries[playhead.entry.seq - 1 + direction]);
      skip.ariaDisabled = String(!playhead.markBeside(direction));
    });
    return direction > 0 ? [step, skip] : [skip, step];
  };
  return h(
    "section",
    { class: "replay-transport", "aria-label": t("replay-controls") },
    caption(playhead),
    rounds(playhead),
    scrubber(playhead),
    legend(),
    h("div", { class: "steps" }, stepper(-1), stepper(1)),
    h("p", { class: "keys" }, t("replay-keys")),
  );
}

/**
 * Repeats the annotation's first words, since on a phone the annotation is often out of sight.
 * @param {Playhead} playhead
 */
function caption(playhead) {
  const line = h("p", { class: "caption", "aria-hidden": true });
  playhead.follow(() => {
    const marks = marksOf(playhead.entry).map(({ kind }) => mark(kind));
    fill(line, marks, playhead.entry.text);
  });
  return line;
}

/** @param {Playhead} playhead */
function rounds(playhead) {
  const strip = h("div", { class: "rounds", role: "group", "aria-label": t("replay-rounds") });

  /** @type {(entries: Api["Entry"][], round: number) => HTMLElement} */
  function tab(entries, round) {
    const count = entries.flatMap((entry) => entry.faults).length;
    const name = t("replay-round", { round });
    return h(
      "button",
      {
        type: "button",
        "aria-label": count ? `${name}, ${t("replay-faults", { count })}` : name,
        onclick: () => playhead.seek(entries[0].seq),
      },
      round || name,
      count > 0 && mark("fault"),
    );
  }

  /** @type {Api["Entry"][][] | undefined} */
  let drawn;
  /** @type {HTMLElement[]} */
  let tabs = [];
  playhead.follow(() => {
    if (drawn !== playhead.rounds) {
      drawn = playhead.rounds;
      tabs = drawn.map(tab);
      fill(strip, tabs);
    }
    const current = tabs[playhead.entry.round];
    if (current.ariaCurrent) return;
    for (const each of tabs) each.ariaCurrent = each === current ? "true" : null;
    requestAnimationFrame(() => {
      strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.clientWidth) / 2;
    });
  });
  return strip;
}

/**
 * @param {string} label
 * @param {string} shape
 * @param {1 | -1} direction
 * @param {() => void} onclick
 */
function arrow(label, shape, direction, onclick) {
  return h(
    "button",
    { type: "button", class: "button", "aria-label": label, title: label, onclick },
    svg(
      "svg",
      { viewBox: "-10 -10 20 20", "aria-hidden": true },
      svg("path", { d: shape, transform: `scale(${direction} 1)` }),
    ),
  );
}
