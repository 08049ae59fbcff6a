// The line under a finished game that says what this device has proved of it.

import { client } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../shell/controls.js";
import { claimOf } from "./claims.js";
import { downloads } from "./downloads.js";
import { verdictOn } from "./verdict.js";

/** @import { Child } from "../core/dom.js" */

stylesheet("/web/proof/proof.css");

const MARKS = { checking: "…", good: "✓", plain: "i", wary: "?", bad: "!" };

/**
 * Checks a game that is over, and says what was proved. Make it once, and keep it across redraws.
 * A shared replay's code is taken from the address.
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function proofLine(game, signal) {
  const share = new URLSearchParams(location.hash.split("?")[1]).get("share") ?? undefined;
  const mark = h("span", { class: "proof-mark", "aria-hidden": true });
  const sentence = h("p", { "aria-live": "polite", tabindex: -1 });
  const more = h("div", { class: "proof-more" });
  const element = h("div", { class: "proof" }, mark, sentence, more);

  /**
   * @param {keyof MARKS} tone
   * @param {Child} text
   * @param {...Child} below
   */
  function say(tone, text, ...below) {
    if (more.contains(document.activeElement)) sentence.focus({ preventScroll: true });
    element.dataset.tone = tone;
    sentence.setAttribute("aria-live", tone === "bad" ? "assertive" : "polite");
    fill(mark, MARKS[tone]);
    fill(sentence, text);
    fill(more, ...below);
  }

  /** @param {import("../../client/types.js").Proof} proof */
  function sayProved(proof) {
    const claim = claimOf(proof);
    const tone = claim === "fair" || claim === "nearly" ? "good" : "plain";
    const limits = [t("proof-limit-moves"), t("proof-limit-sight"), t("proof-limit-page")];
    say(
      claim === "lost" || proof.key === "unvouched" ? "wary" : tone,
      t(`proof-claim-${claim}`),
      proof.key !== "known" && h("p", null, t(`proof-key-${proof.key}`)),
      h(
        "details",
        null,
        h("summary", null, t("proof-limits")),
        h(
          "ul",
          null,
          limits.map((limit) => h("li", null, limit)),
        ),
        downloads(game, proof),
      ),
    );
  }

  async function check() {
    say("checking", t("proof-checking"));
    const verdict = await verdictOn(game, share);
    if (signal.aborted) return;
    if (verdict.kind === "sound") sayProved(verdict.proof);
    else if (verdict.kind === "failed") {
      client().evidence.markChecked(game); // the player has been told
      const advice = h("p", null, t("proof-failed-advice"));
      say("bad", t("proof-failed"), advice, downloads(game, verdict.papers));
      element.scrollIntoView({ block: "nearest" });
    } else {
      const retry = verdict.needsReload ? () => location.reload() : check;
      say("wary", t("proof-unchecked"), button(t("proof-retry"), retry));
    }
  }

  check();
  return element;
}
