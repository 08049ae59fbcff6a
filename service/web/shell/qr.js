// Shares a link, by QR code or by copying it.

import { api } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "./controls.js";
import { showError, toast } from "./notices.js";

const MARGIN = 4;

/**
 * Draws a QR code that fills its container's width.
 * @param {string} text
 * @returns {Promise<SVGElement>}
 */
export async function qrCode(text) {
  const { rows } = await api.post("/v1/qr-codes", { body: { text } });
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    ),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": t("shell-qr-code") },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}

/**
 * Shows a link with a button to share or copy it, and its QR code once that has loaded.
 * @param {string} url
 */
export function shareLink(url) {
  const link = h("input", { readonly: true, value: url, "aria-label": t("shell-link") });
  link.addEventListener("focus", () => link.select());
  const code = h("div", { class: "code" });
  qrCode(url).then((drawn) => code.append(drawn), showError);
  const pass = navigator.canShare?.({ url })
    ? button(t("shell-share"), () => navigator.share({ url }))
    : button(t("shell-copy"), () => copy(link));
  return h("div", { class: "share" }, code, h("div", { class: "field" }, link, pass));
}

/** @param {HTMLInputElement} input */
export async function copy(input) {
  input.select();
  // A page on plain http has no `clipboard`, and any page may be refused it.
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? t("shell-copied") : t("shell-copy-by-hand"));
}
