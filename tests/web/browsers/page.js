// What whole_match.py asks of a page. It is run there once, and leaves `window.probe`.

(() => {
  const errors = [];
  const report = console.error;
  console.error = (...parts) => {
    errors.push(parts.join(" "));
    report(...parts);
  };
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));

  const matching = (selector, words = "") =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].find(
      (element) => element.textContent.includes(words) && element.getClientRects().length,
    );

  /** Returns a point at which a finger would hit the element, and nothing that covers it. */
  function spot(selector, words) {
    const element = matching(selector, words);
    if (!element) return null;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const across = [0.5, 0.3, 0.1].map((part) => [left + part * width, top + height / 2]);
    const points = across.map((point) => point.map(Math.round));
    return points.find((point) => element.contains(document.elementFromPoint(...point))) ?? null;
  }

  window.probe = {
    errors,
    spot,
    text: (selector) => matching(selector)?.textContent ?? null,
    /** A list's options are drawn by the system, where no driver can tap. */
    select(label, value) {
      const list = matching("label", label).control;
      list.value = value;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    },
    isStill: () =>
      document.getAnimations().every(({ playState, effect }) => {
        return playState !== "running" || effect.getComputedTiming().endTime > 5000;
      }),
  };
})();
