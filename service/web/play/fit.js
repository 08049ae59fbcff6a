// Fits the match to the screen. CSS alone cannot in Safari 15, which has no container queries, and
// whose 100vh reaches under its toolbar.

/** Each leaves out more, as screens.css says. */
const SQUEEZES = ["tight", "tighter", "tightest"];

/**
 * Keeps `--screen` at the height that the match may fill, and `--middle` at what the rest leaves of
 * that for the pile. Squeezes the match as far as it must to fit. Returns a function to call once
 * the table has been redrawn.
 * @param {HTMLElement} match
 * @param {HTMLElement} notice When it or the call bar comes or goes, the match is fitted afresh.
 * @param {HTMLElement[]} parts The others whose height may change by itself.
 * @param {AbortSignal} signal
 */
export function fitToScreen(match, notice, parts, signal) {
  let squeezed = 0;

  /**
   * Unless `afresh`, a squeeze stays, so that the table does not jump as the prompt grows and shrinks.
   * @param {{ afresh?: boolean }} [options]
   */
  function fit({ afresh } = {}) {
    const middle = match.querySelector(".middle");
    if (!middle || !match.isConnected) return;
    const screen = document.documentElement.clientHeight - match.offsetTop;
    match.style.setProperty("--screen", `${screen}px`);
    match.style.setProperty("--middle", "0px");
    for (squeezed = afresh ? 0 : squeezed; ; squeezed++) {
      match.className = ["match", ...SQUEEZES.slice(0, squeezed)].join(" ");
      if (match.offsetHeight <= screen || squeezed === SQUEEZES.length) break;
    }
    match.style.setProperty("--middle", `${middle.clientHeight}px`);
  }

  // Fitting resizes those parts, which an observer may not do while it is being told.
  const notices = [notice, ...document.querySelectorAll(".call-bar")];
  const observer = new ResizeObserver((resized) => {
    const afresh = resized.some(({ target }) => notices.includes(target));
    requestAnimationFrame(() => fit({ afresh }));
  });
  for (const part of [...notices, ...parts]) observer.observe(part);
  addEventListener("resize", () => fit({ afresh: true }), { signal });
  if (!signal.aborted) document.body.classList.add("at-table");
  signal.addEventListener("abort", () => {
    observer.disconnect();
    document.body.classList.remove("at-table");
  });
  return fit;
}
