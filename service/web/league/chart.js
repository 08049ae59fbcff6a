// Charts a rating. Games are evenly spaced, since by time an evening's games would overlap.

import { svg } from "../core/dom.js";
import { dateTime, language, number, t } from "../core/language.js";

const [WIDTH, HEIGHT] = [360, 210];
const PLOT = { left: 32, right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
const MOST_DOTS = 60;

const days = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {import("../core/types.js").Api["RatingPoint"][]} points At least one, oldest first. */
export function chart(points) {
  const ratings = points.map(({ rating }) => rating);
  const ticks = roundTicks(Math.min(...ratings), Math.max(...ratings));
  const last = points.length - 1;
  const x = scale(0, last, PLOT.left, PLOT.right);
  const y = scale(ticks[0], ticks[ticks.length - 1], PLOT.bottom, PLOT.top);
  const line = ratings.map((rating, game) => `${x(game)},${y(rating)}`).join(" ");

  const grid = ticks.map((tick) => [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(tick), y2: y(tick) }),
    svg("text", { x: PLOT.left - 8, y: y(tick) + 4, "text-anchor": "end" }, number(tick)),
  ]);
  const dots = (points.length > MOST_DOTS ? [] : points).map(({ at, place, rating }, game) =>
    svg(
      "circle",
      { cx: x(game), cy: y(rating), r: place === 1 ? 5 : 2.5, class: place === 1 ? "win" : null },
      svg("title", null, `${dateTime(at)} · ${t("league-place")} ${place} · ${number(rating)}`),
    ),
  );
  /** @param {number} game @param {string} anchor */
  const date = (game, anchor) =>
    svg(
      "text",
      { x: x(game), y: HEIGHT - 6, "text-anchor": anchor },
      days.format(new Date(points[game].at)),
    );

  const label = t("league-chart-label", { first: number(ratings[0]), last: number(ratings[last]) });
  return svg(
    "svg",
    { class: "rating-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    svg("polygon", { points: `${x(0)},${PLOT.bottom} ${line} ${x(last)},${PLOT.bottom}` }),
    svg("polyline", { points: line }),
    dots,
    last ? [date(0, "start"), date(last, "end")] : date(0, "middle"),
  );
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} start
 * @param {number} end
 */
function scale(from, to, start, end) {
  return (/** @type {number} */ value) =>
    start + (end - start) * (to === from ? 0.5 : (value - from) / (to - from));
}

/**
 * Returns a few round numbers that enclose the range, for the axis.
 * @param {number} low
 * @param {number} high
 */
function roundTicks(low, high) {
  const step = [0.5, 1, 2, 5, 10, 20].find((size) => high - low <= 4 * size) ?? 50;
  const first = Math.floor(low / step);
  const count = Math.floor(high / step) - first + 2;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
