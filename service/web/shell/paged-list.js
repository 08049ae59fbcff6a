// A list that the server gives a page at a time.

import { h } from "../core/dom.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { button } from "./controls.js";

/**
 * Builds a list that is empty until the first `refresh`. Each refresh fetches every shown page
 * again.
 * @template {{ id: string }} Item
 * @param {(after?: string) => Promise<{ items: Item[], next: string | null }>} fetchPage
 * @param {(item: Item) => HTMLLIElement} row
 * @param {{ empty: string, more: string }} labels
 */
export function pagedList(fetchPage, row, labels) {
  /** @type {{ items: Item[], next: string | null }[]} */
  let pages = [];
  let wanted = 1;
  let stale = true;
  const list = h("ul", { class: "list", hidden: true });
  const empty = h("p", { class: "soft", hidden: true }, labels.empty);
  const more = button(labels.more, showMore, { hidden: true });
  const element = h("div", { class: "stack", tabindex: -1 }, list, empty, more);
  const show = stableList(list, row);
  const shown = () => pages.flatMap(({ items }) => items);

  const load = oneAtATime(async () => {
    const fresh = stale ? [] : [...pages];
    stale = false;
    if (!fresh.length) fresh.push(await fetchPage());
    for (let next = nextAfter(fresh); next; next = nextAfter(fresh)) {
      // New items may have pushed the row that has the focus on to the next page.
      const held = shown().find((_, n) => list.children[n].contains(document.activeElement));
      const missing = held && !fresh.some(({ items }) => items.some(({ id }) => id === held.id));
      if (fresh.length >= wanted + (missing ? 1 : 0)) break;
      fresh.push(await fetchPage(next));
    }
    pages = fresh;
    wanted = Math.max(wanted, pages.length);
    draw();
  });

  function refresh() {
    stale = true;
    return load();
  }

  function draw() {
    const focused = element.contains(document.activeElement);
    const items = shown();
    show(items);
    list.hidden = !items.length;
    empty.hidden = !list.hidden;
    more.hidden = !nextAfter(pages);
    if (focused && !element.contains(document.activeElement))
      element.focus({ preventScroll: true });
  }

  async function showMore() {
    const { length } = shown();
    wanted = pages.length + 1;
    await load();
    list.children[length]?.querySelector("a")?.focus();
  }

  return { element, refresh };
}

/** @param {{ next: string | null }[]} pages */
function nextAfter(pages) {
  return pages[pages.length - 1]?.next;
}
