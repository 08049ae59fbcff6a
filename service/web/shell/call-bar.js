// The bar that shows one call at a time, above any screen or dialog. A call lasts, across reloads
// and tabs, until the player has followed it or put it away.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { currentPath } from "../core/router.js";
import { serverNow, syncTime } from "../core/server-time.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { storage, storedJson } from "../core/storage.js";
import { sound } from "../play/sound.js";
import { callOf, standingCalls } from "./calls.js";

/** @import { Api } from "../core/types.js" */
/** @import { Call } from "./calls.js" */
/** @typedef {{ unread: Api["Notice"][], seen: string[] }} Kept `seen` has standing calls' keys. */

const MOST_UNREAD = 10;

export function callBar() {
  const element = h("div", { class: "call-bar", "aria-live": "assertive" });
  const timeLeft = h("b", { "aria-live": "off" });
  const show = stableList(element, row);
  /** @type {Call[]} */
  let standing = [];
  let [player, ticking] = ["", 0];
  /** @type {string | undefined} The deadline of the call that is shown. */
  let until;

  const storageKey = () => `fero.calls.${player}`;
  /** @returns {Kept} */
  const kept = () => ({ unread: [], seen: [], ...storedJson(storageKey()) });
  /** @param {Kept} next */
  const keep = (next) => storage.set(storageKey(), JSON.stringify(next));

  function pending() {
    const { unread, seen } = kept();
    const news = unread.flatMap((notice) => callOf(notice) ?? []);
    return [...standing.filter(({ key }) => !seen.includes(key)), ...news];
  }

  /** @param {Call} call */
  function putAway({ key }) {
    const { unread, seen } = kept();
    keep({
      unread: unread.filter((notice) => callOf(notice)?.key !== key),
      seen: [...seen, key],
    });
  }

  function draw() {
    const here = currentPath();
    for (const call of pending())
      if (call.path === here && !call.insistent && !document.hidden) putAway(call);
    const call = pending().find(
      ({ path, alsoToldAt = [] }) => ![path, ...alsoToldAt].includes(here),
    );
    show(call ? [call] : []);
    until = call?.until;
    if (until) syncTime().then(countDown);
  }

  function countDown() {
    clearTimeout(ticking);
    if (!until) return;
    const seconds = Math.max(0, Math.round((Date.parse(until) - serverNow()) / 1000));
    const figures = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    timeLeft.textContent = seconds < 3600 ? figures : "";
    ticking = setTimeout(countDown, 1000);
  }

  /** @param {Call} call */
  function row(call) {
    const onclick = () => {
      putAway(call);
      draw();
    };
    const close = {
      type: "button",
      class: "dismiss",
      "aria-label": t("shell-call-later"),
      onclick,
    };
    return h(
      "div",
      { class: call.until ? "urgent" : null },
      h("p", null, call.text, call.until && [" ", timeLeft]),
      h("a", { class: "button small primary", href: `#${call.path}` }, call.action),
      h("button", close, "×"),
    );
  }

  /** @param {Pick<Api["News"], "notices" | "situation">} news */
  function hear({ notices, situation }) {
    const before = element.firstChild;
    standing = standingCalls(situation);
    let { unread, seen } = kept();
    for (const notice of notices) {
      const key = notice.by === player ? undefined : callOf(notice)?.key;
      if (key) unread = [notice, ...unread.filter((older) => callOf(older)?.key !== key)];
    }
    keep({
      unread: unread.slice(0, MOST_UNREAD),
      seen: seen.filter((each) => standing.some(({ key }) => key === each)),
    });
    draw();
    if (element.firstChild && element.firstChild !== before) sound("turn");
  }

  /**
   * Shows the calls of whoever is signed in now, until the signal aborts.
   * @param {AbortSignal} signal
   */
  function follow(signal) {
    [player, standing] = [session()?.id ?? "", []];
    draw();
    followOwnFeed(signal, hear).catch(console.warn);
  }

  addEventListener("storage", ({ key }) => key === storageKey() && draw());
  document.addEventListener("visibilitychange", draw);
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--call-bar", `${element.offsetHeight}px`),
  ).observe(element);
  return { element, draw, follow };
}
