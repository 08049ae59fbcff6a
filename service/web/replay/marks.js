// The marks for faults, calls and challenges. Each kind has its own shape as well as a colour.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @typedef {(typeof KINDS)[number]} Kind */

const KINDS = /** @type {const} */ (["fault", "window", "call", "upheld", "dismissed"]);

/**
 * Returns an event's marks. Each names a seat, since a missed call is another seat's fault.
 * @param {Api["Entry"]} entry
 * @returns {{ kind: Kind, seat: number | null }[]}
 */
export function marksOf({ type, seat, faults, challenge }) {
  /** @type {ReturnType<typeof marksOf>} */
  const marks = faults.map((fault) => ({ kind: "fault", seat: fault.seat }));
  if (type === "last_card_called") marks.push({ kind: "call", seat });
  if (type === "challenge_made")
    marks.push({ kind: challenge?.upheld ? "upheld" : "dismissed", seat });
  return marks;
}

/**
 * @param {Kind} kind
 * @param {Props} [props]
 */
export function mark(kind, props) {
  return h("i", { class: "replay-mark", "data-mark": kind, ...props });
}

export function legend() {
  return h(
    "p",
    { class: "replay-legend", "aria-hidden": true },
    KINDS.map((kind) => h("span", null, mark(kind), t(`replay-mark-${kind}`))),
  );
}
