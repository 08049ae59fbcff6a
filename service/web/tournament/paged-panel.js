// One side of the television: a list shown a page at a time. It keeps its page when updated.

import { fill, h } from "../core/dom.js";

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
  }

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
