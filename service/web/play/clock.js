// A countdown. It is announced to a screen reader only once, when time is nearly up.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { serverNow } from "../core/server-time.js";
import { announce } from "../shell/notices.js";

const NEARLY_UP = 10;

/** @param {AbortSignal} signal */
export function clock(signal) {
  const element = h("span", { class: "clock", role: "timer", hidden: true });
  let ends = 0;
  let whole = 0;
  let toWarn = false;

  function tick() {
    const left = Math.min(whole || Infinity, Math.max(0, (ends - serverNow()) / 1000));
    element.textContent = asTime(Math.ceil(left));
    element.style.setProperty("--left", String(whole ? left / whole : 1));
    element.classList.toggle("hurry", left <= NEARLY_UP);
    if (toWarn && left <= NEARLY_UP) {
      toWarn = false;
      announce(t("play-hurry"));
    }
  }

  const ticking = setInterval(() => element.hidden || tick(), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));

  /**
   * @param {string | null | undefined} deadline
   * @param {{ seconds?: number | null, warn?: boolean }} [options] `seconds` is the time in all.
   */
  function set(deadline, { seconds, warn = false } = {}) {
    element.hidden = !deadline;
    if (!deadline || Date.parse(deadline) === ends) return;
    [ends, whole, toWarn] = [Date.parse(deadline), seconds ?? 0, warn];
    tick();
  }

  return { element, set };
}

/** @param {number} seconds */
function asTime(seconds) {
  if (seconds < 100) return String(seconds);
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
