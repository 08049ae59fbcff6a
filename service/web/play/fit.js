// Fits the match to the screen. CSS alone cannot in Safari 15, which has no container queries, and
// whose 100vh reaches under its toolbar.

/** Each leaves out more, as screens.css says. */
const SQUEEZES = ["", "tight", "tight tighter"];

/**
 * Keeps `--screen` at the height that the match may fill, and `--middle` at what the rest leaves of
 * that for the pile. Squeezes the match as far as it must to fit. Returns a function to call once
 * the table has been redrawn.
 * @param {HTMLElement} match
 * @param {HTMLElement[]} parts Those whose height may change by itself.
 * @param {AbortSignal} signal
 */
export function fitToScreen(match, parts, signal) {
  function fit() {
    const middle = match.querySelector(".middle");
    if (!middle || !match.isConnected) return;
    const screen = document.documentElement.clientHeight - match.offsetTop;
    match.style.setProperty("--screen", `${screen}px`);
    match.style.setProperty("--middle", "0px");
    for (const squeeze of SQUEEZES) {
      match.className = `match ${squeeze}`;
      if (match.offsetHeight <= screen) break;
    }
    match.style.setProperty("--middle", `${middle.clientHeight}px`);
  }

  // Fitting resizes those parts, which an observer may not do while it is being told.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of parts) observer.observe(part);
  addEventListener("resize", fit, { signal });
  if (!signal.aborted) document.body.classList.add("at-table");
  signal.addEventListener("abort", () => {
    observer.disconnect();
    document.body.classList.remove("at-table");
  });
  return fit;
}
