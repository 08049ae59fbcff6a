// One side of the television: a list shown a page at a time. It keeps its page when updated.

import { fill, h } from "../core/dom.js";

const NAME_SIZES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3];

export function pagedPanel() {
  const element = h("section", { class: "tv-side" });
  let shown = { title: "", className: "", items: /** @type {HTMLElement[]} */ ([]), size: 1 };
  let page = 0;
  const pages = () => Math.max(1, Math.ceil(shown.items.length / shown.size));

  function draw() {
    const { title, className, items, size } = shown;
    page %= pages();
    fill(
      element,
      h("h2", null, title, pages() > 1 && h("small", null, `${page + 1} / ${pages()}`)),
      h("ul", { class: className }, items.slice(page * size, (page + 1) * size)),
    );
    fitNames(element);
  }

  new ResizeObserver(() => fitNames(element)).observe(element);

  return {
    element,
    isLong: () => pages() > 1,

    /**
     * @param {string} title
     * @param {string} className
     * @param {HTMLElement[]} items
     * @param {number} size Of a page.
     */
    show(title, className, items, size) {
      if (title !== shown.title) page = 0;
      shown = { title, className, items, size };
      draw();
    },

    turn() {
      if (pages() === 1) return;
      page += 1;
      draw();
    },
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
    // A font's accents may reach a little past its line.
    const line = (/** @type {Element} */ name) => parseFloat(getComputedStyle(name).lineHeight);
    names = names.filter((name) => name.scrollHeight > name.clientHeight + line(name) / 4);
  }
}
