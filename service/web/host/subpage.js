// A page that belongs to a tournament or a league, with the way back to it.

import { h, stylesheet } from "../core/dom.js";

stylesheet("/web/host/host.css");

/**
 * @param {string} title
 * @param {string} name Of the tournament or league.
 * @param {string} href Its address.
 * @param {...HTMLElement} parts
 */
export function subpage(title, name, href, ...parts) {
  const back = h("p", null, h("a", { class: "event-back", href }, `← ${name}`));
  const header = h("header", { class: "event-title" }, back, h("h1", null, title));
  return { title: `${title} · ${name}`, content: h("div", { class: "page event" }, header, parts) };
}
