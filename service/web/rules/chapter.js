import { h } from "../core/dom.js";
import { citation } from "./citation.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["Chapter"]} chapter
 * @param {"h1" | "h2"} heading
 */
export function chapter({ title, blocks }, heading) {
  return h(
    "section",
    { class: "panel stack" },
    h(heading, null, title),
    blocks.map((block) =>
      block.type === "table"
        ? table(block)
        : h("p", { "data-rule": block.rule }, block.spans.map(span)),
    ),
  );
}

/** @param {Api["Grid"]} grid */
function table({ rows: [headings, ...rows] }) {
  /** @type {(cells: Api["Span"][][], tag: "th" | "td") => HTMLElement} */
  const row = (cells, tag) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(tag, null, cell.map(span))),
    );
  return h(
    "table",
    null,
    h("thead", null, row(headings, "th")),
    h(
      "tbody",
      null,
      rows.map((cells) => row(cells, "td")),
    ),
  );
}

/** @param {Api["Span"]} span */
function span({ text, styles, cites }) {
  /** @type {Node | string} */
  let styled = cites ? citation(cites) : text;
  for (const style of styles) styled = h(style, null, styled);
  return styled;
}
