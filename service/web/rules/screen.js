// How to play: the short guide. `?book` opens the whole rulebook, and `?rule=F4` one of its rules.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Pack } from "../play/pack.js";
import { guide } from "./guide.js";
import { rulebook } from "./rulebook.js";

/** @import { Screen } from "../core/types.js" */

/** @type {Screen} */
export default async function screen({ query, signal }) {
  if (query.has("book") || query.has("rule"))
    return { title: t("rules-rulebook"), content: await rulebook(query.get("rule"), signal) };
  const pack = new Pack(await api.get("/v1/cards", { signal }));
  const content = h(
    "div",
    { class: "page guide" },
    h("h1", null, t("rules-how-to-play")),
    h("a", { class: "button primary", href: "#/learn" }, t("rules-learn")),
    guide(pack),
    h("a", { class: "button", href: "#/rules?book" }, t("rules-rulebook")),
  );
  return { title: t("rules-how-to-play"), content };
}
