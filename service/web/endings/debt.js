// Who owes what after a match.

import { h, svg } from "../core/dom.js";
import { t } from "../core/language.js";

/**
 * Returns a sentence for each debt, by the ruling that holds or else by the result.
 * @param {import("../core/types.js").Api["View"]} view
 */
export function debtsOf({ seats, forfeit, ruling, result }) {
  return ((ruling ?? result)?.beers ?? []).map(({ from, to }) => {
    const [buyer, drinker] = [from, to].map((seat) => seats[seat].player.name);
    return forfeit
      ? t("endings-owes", { buyer, drinker, forfeit })
      : t("endings-buys", { buyer, drinker });
  });
}

/**
 * Says how a debt was placed, if either party shares their place with someone (M4).
 * @param {import("../core/types.js").Api["View"]} view
 */
export function sharedPlaceNote({ ruling, result }) {
  const { places, beers } = ruling ?? result ?? {};
  const parties = beers?.flatMap(({ from, to }) => [from, to]) ?? [];
  const shares = (/** @type {number} */ seat) =>
    places?.some((place, other) => other !== seat && place === places[seat]);
  return parties.some(shares) && h("small", { class: "soft" }, t("endings-debt-by-seating"));
}

/**
 * Draws a debt beside a pint.
 * @param {string} text
 */
export function debt(text) {
  return h("p", { class: "debt" }, pint(), h("span", null, text));
}

function pint() {
  return svg(
    "svg",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    svg("path", { d: "M33 19h5q5 0 5 5v7q0 5-5 5h-5v-4h4q2 0 2-2v-5q0-2-2-2h-4z", fill: "#fff" }),
    svg("path", { d: "M9 14h25v27q0 4-4 4H13q-4 0-4-4z", fill: "#f2b134" }),
    svg("path", { d: "M15.5 27v12M21.5 23v16M27.5 23v16", fill: "none" }),
    svg("path", {
      d: "M9 17C2 15 5 6 12 8c2-6 11-6 13-1 8-4 15 7 8 10H19v4q-3 5-6 0v-4z",
      fill: "#fff",
    }),
  );
}
