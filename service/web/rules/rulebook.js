// The whole rulebook.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { chapter } from "./chapter.js";

stylesheet("/web/rules/rules.css");

/**
 * @param {string | null} rule The one to open it at, such as F4.
 * @param {AbortSignal} signal
 */
export async function rulebook(rule, signal) {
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
  const shortGuide = h("a", { href: "#/rules" }, t("rules-short-guide"));
  const content = h(
    "div",
    { class: "page rulebook" },
    introduction,
    h("nav", { "aria-label": t("rules-contents") }, shortGuide, entries),
    chapters,
  );

  const cited = content.querySelector(`[data-rule="${CSS.escape(rule ?? "")}"]`);
  if (cited instanceof HTMLElement) {
    cited.classList.add("cited");
    requestAnimationFrame(() =>
      scrollToPart(cited, cited.offsetHeight < innerHeight ? "center" : "start"),
    );
  }
  return content;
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
