// The rulebook. `?rule=F4` opens it at that rule.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { chapter } from "./chapter.js";

/** @import { Screen } from "../core/types.js" */

stylesheet("/web/rules/rules.css");

/** @type {Screen} */
export default async function rules({ query, signal }) {
  const book = await api.get("/v1/rules", { signal });
  const [introduction, ...chapters] = book.chapters.map((each, index) =>
    chapter(each, index === 0 ? "h1" : "h2"),
  );
  const entries = chapters.map((section, index) =>
    h(
      "button",
      { type: "button", onclick: () => scrollToPart(section, "start") },
      book.chapters[index + 1].title,
    ),
  );
  const content = h(
    "div",
    { class: "page rulebook" },
    introduction,
    h("nav", { "aria-label": t("rules-contents") }, entries),
    chapters,
  );

  const cited = content.querySelector(`[data-rule="${CSS.escape(query.get("rule") ?? "")}"]`);
  if (cited instanceof HTMLElement) {
    cited.classList.add("cited");
    requestAnimationFrame(() => scrollToPart(cited, "center"));
  }
  return { title: t("rules-rules"), content };
}

/**
 * @param {HTMLElement} part
 * @param {ScrollLogicalPosition} block
 */
function scrollToPart(part, block) {
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView({ block });
}
