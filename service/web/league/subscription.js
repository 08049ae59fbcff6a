// Offers a league's calendar to the reader's calendar app.

import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { site } from "../core/site.js";
import { dialog } from "../shell/controls.js";
import { shareLink } from "../shell/qr.js";

/** @param {string} league */
export function offerSubscription(league) {
  const url = `${site}/v1/leagues/${league}/calendar.ics?lang=${language}`;
  const props = { class: "button primary", href: url.replace(/^https?/, "webcal") };
  return dialog(t("dates-subscribe"), () => [
    h("p", null, t("dates-subscribe-hint")),
    h("a", props, t("dates-open-in-calendar")),
    h("p", { class: "soft" }, t("dates-subscribe-by-address")),
    shareLink(url),
  ]);
}
