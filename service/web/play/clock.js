// Countdowns. One is announced to a screen reader only once, when time is nearly up.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { serverNow } from "../core/server-time.js";
import { announce } from "../shell/notices.js";
import { sound } from "./sound.js";

const NEARLY_UP = 10;

/**
 * Builds a countdown in figures.
 * @param {AbortSignal} signal
 */
export function clock(signal) {
  const element = h("span", { class: "clock", role: "timer" });
  return countdown(element, signal, (seconds) => (element.textContent = asTime(seconds)));
}

/**
 * Builds a countdown with no figures, to go round a face.
 * @param {AbortSignal} signal
 */
export function clockRing(signal) {
  return countdown(h("span", { class: "turn-clock" }), signal);
}

/**
 * Keeps the element's `--left` at the share of the time that is left.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {(seconds: number) => void} [onTick]
 */
function countdown(element, signal, onTick) {
  let ends = 0;
  let whole = 0;
  let toWarn = false;
  element.hidden = true;

  function tick() {
    const left = Math.min(whole, Math.max(0, (ends - serverNow()) / 1000));
    onTick?.(Math.ceil(left));
    element.style.setProperty("--left", String(left / whole));
    element.classList.toggle("hurry", left <= NEARLY_UP);
    if (toWarn && left <= NEARLY_UP) {
      toWarn = false;
      announce(t("play-hurry"));
      if (whole > NEARLY_UP) sound("hurry");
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
    [ends, toWarn] = [Date.parse(deadline), warn];
    whole = seconds || Math.max(1, (ends - serverNow()) / 1000);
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
