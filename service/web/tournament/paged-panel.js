// One side of the television: a list shown a page at a time. It keeps its page when updated.

import { fill, h } from "../core/dom.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { retrying } from "../host/retrying.js";

/**
 * A list of `count` items, `size` to a page. Only the page in view is asked for.
 * @typedef {{
 *   title: string, className: string, count: number, size: number,
 *   items(page: { after: number, limit: number }): HTMLElement[] | Promise<HTMLElement[]>,
 * }} Pages
 */

const NAME_SIZES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3];

/** @param {AbortSignal} signal */
export function pagedPanel(signal) {
  const element = h("section", { class: "tv-side" });
  let shown = pagesOf("", "", [], 1);
  let page = 0;
  const pages = () => Math.max(1, Math.ceil(shown.count / shown.size));

  const draw = retrying(
    oneAtATime(async () => {
      page %= pages();
      const { title, className, items, size } = shown;
      const position = pages() > 1 && h("small", null, `${page + 1} / ${pages()}`);
      const lines = await items({ after: page * size, limit: size });
      fill(element, h("h2", null, title, position), h("ul", { class: className }, lines));
      fitNames(element);
    }),
    signal,
  );

  new ResizeObserver(() => fitNames(element)).observe(element);

  return {
    element,
    isLong: () => pages() > 1,

    /** @param {Pages} next */
    show(next) {
      if (next.title !== shown.title) page = 0;
      shown = next;
      return draw();
    },

    turn() {
      if (pages() === 1) return;
      page += 1;
      draw();
    },
  };
}

/**
 * Makes pages of items that are all at hand.
 * @param {string} title
 * @param {string} className
 * @param {HTMLElement[]} all
 * @param {number} size
 * @returns {Pages}
 */
export function pagesOf(title, className, all, size) {
  return {
    title,
    className,
    size,
    count: all.length,
    items: ({ after, limit }) => all.slice(after, after + limit),
  };
}

/**
 * Shrinks each long name until it fits. Cutting it would lose the end, which tells namesakes apart.
 * @param {HTMLElement} panel
 */
function fitNames(panel) {
  let names = [...panel.querySelectorAll("span")].filter((span) => span.matches(".seat-name"));
  for (const size of NAME_SIZES) {
    for (const name of names) name.style.setProperty("--size", String(size));
    names = names.filter((name) => name.offsetHeight > Number(name.parentElement?.offsetHeight));
  }
}
