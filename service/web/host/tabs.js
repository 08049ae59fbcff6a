// The sections of a tournament or a league. Only the one in view asks the server for anything.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { remember } from "../core/router.js";
import { retrying } from "./retrying.js";

/**
 * A tab's content. It is built once, so that it keeps what was typed into it.
 * @typedef {{ element: HTMLElement, refresh(): unknown }} Section
 */

/**
 * @param {Record<string, Section & { label: string }>} sections
 * @param {string} usual The one to open, unless the address names another.
 * @param {AbortSignal} signal
 * @returns {Section & { open(name: string): void }}
 */
export function tabs(sections, usual, signal) {
  const names = Object.keys(sections);
  const [path, search] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(search);
  let current = names.find((name) => name === query.get("tab")) ?? usual;

  const handles = names.map((name) =>
    h(
      "button",
      { type: "button", role: "tab", id: `tab-${name}`, onclick: () => open(name) },
      sections[name].label,
    ),
  );
  const panel = h("div", { role: "tabpanel" });

  function draw() {
    handles.forEach((handle, index) => {
      handle.setAttribute("aria-selected", String(names[index] === current));
      handle.tabIndex = names[index] === current ? 0 : -1;
    });
    panel.setAttribute("aria-labelledby", `tab-${current}`);
    panel.replaceChildren(sections[current].element);
  }

  const refresh = retrying(() => sections[current].refresh(), signal);

  /** @param {string} name */
  function open(name) {
    current = name;
    query.set("tab", name);
    remember(`${path}?${query}`);
    draw();
    handles[names.indexOf(name)].focus();
    refresh();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const here = names.indexOf(current);
    const next = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    open(names[(next + names.length) % names.length]);
  }

  draw();
  const props = {
    class: "event-tabs",
    role: "tablist",
    "aria-label": t("host-sections"),
    onkeydown,
  };
  return { element: h("div", { class: "stack" }, h("div", props, handles), panel), refresh, open };
}
