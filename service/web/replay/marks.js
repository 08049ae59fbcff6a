// What is worth stopping at. Each kind has a shape of its own as well as a colour.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @typedef {(typeof KINDS)[number]} Kind */

const KINDS = /** @type {const} */ (["fault", "window", "call", "upheld", "dismissed"]);

/**
 * A missed call is the fault of somebody other than the event's own seat.
 * @param {Api["Entry"]} entry
 * @returns {{ kind: Kind, seat: number | null }[]}
 */
export function marksOf({ type, seat, faults, challenge }) {
  /** @type {ReturnType<typeof marksOf>} */
  const marks = faults.map((fault) => ({ kind: "fault", seat: fault.seat }));
  if (type === "last_card_called") marks.push({ kind: "call", seat });
  if (challenge) marks.push({ kind: challenge.upheld ? "upheld" : "dismissed", seat });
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
