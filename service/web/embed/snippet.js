// Offers an organiser the line that puts live standings on their club's site.

import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { site } from "../core/site.js";
import { button, dialog, field, select } from "../shell/controls.js";
import { copy } from "../shell/qr.js";

const ROW_COUNTS = [5, 10, 20, 50, 100];
const ROW_HEIGHT = 32;
/** Of the heading, with room for a long name to take a second line. */
const HEADING_HEIGHT = 90;

/**
 * @param {"tournament" | "league"} kind
 * @param {() => { id: string, name: string, signup: string, divisions?: number }} current
 */
export function embedButton(kind, current) {
  return button(t("embed-title"), () => dialog(t("embed-title"), () => choices(kind, current())));
}

/**
 * @param {"tournament" | "league"} kind
 * @param {{ id: string, name: string, signup: string, divisions?: number }} competition
 */
function choices(kind, { id, name, signup, divisions = 1 }) {
  const rows = select(
    { onchange: write },
    ROW_COUNTS.map((count) => [count, String(count)]),
    10,
  );
  const division = select(
    { onchange: write },
    Array.from({ length: divisions }, (_, n) => [n + 1, t("league-division", { division: n + 1 })]),
  );
  const snippet = h("input", { readonly: true, onfocus: () => snippet.select() });
  const preview = h("a", { target: "_blank" }, t("embed-preview"));

  function write() {
    const query = new URLSearchParams({ [kind]: id, rows: rows.value, language });
    if (divisions > 1) query.set("division", division.value);
    preview.href = `${site}/embed/standings?${query}`;
    const height = HEADING_HEIGHT + ROW_HEIGHT * (1 + Number(rows.value));
    const props = { src: preview.href, title: name, width: "100%", height };
    snippet.value = h("iframe", { ...props, style: { border: 0 } }).outerHTML;
  }

  write();
  return [
    h("p", null, t("embed-hint")),
    field(t("embed-rows"), rows),
    divisions > 1 && field(t("embed-division"), division),
    field(t("embed-snippet"), snippet, signup === "open" ? t("embed-open-to-all") : undefined),
    button(t("shell-copy"), () => copy(snippet), { class: "button primary" }),
    preview,
  ];
}
