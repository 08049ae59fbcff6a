import { keepingFocus } from "./dom.js";

/**
 * Returns a function that draws items into `parent`, and keeps the element of each unchanged item,
 * so that an update cannot replace a button during a tap. An item must hold all that its drawing
 * depends on.
 * @template Item
 * @param {HTMLElement} parent
 * @param {(item: Item) => HTMLElement} draw
 */
export function stableList(parent, draw) {
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();

  /** @param {Item[]} items */
  return (items) => {
    const before = drawn;
    drawn = new Map();
    for (const item of items) {
      const text = JSON.stringify(item);
      drawn.set(text, before.get(text) ?? draw(item));
    }
    keepingFocus(parent, () => {
      for (const [text, element] of before) if (!drawn.has(text)) element.remove();
      [...drawn.values()].forEach((element, index) => {
        const there = parent.children.item(index);
        if (there !== element) parent.insertBefore(element, there);
      });
    });
  };
}
