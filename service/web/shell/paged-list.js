// A list that the server gives a page at a time.

import { h } from "../core/dom.js";
import { button } from "./controls.js";

/**
 * @template Item
 * @param {(after?: string) => Promise<{ items: Item[], next: string | null }>} fetchPage
 * @param {(item: Item) => HTMLLIElement | Promise<HTMLLIElement>} row
 * @param {{ empty: string, more: string }} labels
 */
export async function pagedList(fetchPage, row, labels) {
  const list = h("ul", { class: "list" });
  const more = button(labels.more, async () => {
    const [first] = await addPage();
    first?.querySelector("a")?.focus();
  });
  /** @type {string | undefined} */
  let after;

  async function addPage() {
    const page = await fetchPage(after);
    const rows = await Promise.all(page.items.map(row));
    list.append(...rows);
    after = page.next ?? undefined;
    more.hidden = !after;
    return rows;
  }

  const { length } = await addPage();
  return length
    ? h("div", { class: "stack" }, list, more)
    : h("p", { class: "soft" }, labels.empty);
}
