// The bar above every screen. Its links fold into a menu when they do not fit.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { signInLink } from "./registration.js";

export function masthead() {
  const links = h("nav", { "aria-label": t("shell-menu"), onclick: () => unfold(false) });
  const opener = h(
    "button",
    { type: "button", class: "menu-button", onclick: () => unfold(!unfolded) },
    t("shell-menu"),
  );
  const brand = h("a", { class: "brand", href: "#/" }, "Fero");
  const element = h("header", { class: "masthead" }, brand, opener, links);
  let [unfolded, drawn] = [false, ""];
  /** @type {string | undefined} The player, once the server has said that they referee. */
  let referee;

  /** @param {boolean} open */
  function unfold(open) {
    unfolded = open;
    opener.setAttribute("aria-expanded", String(open));
  }

  function fit() {
    element.classList.remove("folded");
    element.classList.toggle("folded", links.scrollWidth > links.clientWidth + 1);
  }

  function draw() {
    const [player, here] = [session(), location.hash.split("?")[0]];
    const referees = player && player.id === referee;
    const state = JSON.stringify([player?.name, here, referees]);
    if (state === drawn) return;
    drawn = state;
    /** @param {string} href */
    const to = (href) => ({ href, "aria-current": href === here ? "page" : null });
    fill(
      links,
      h("a", to("#/lobby"), t("shell-lobby")),
      h("a", to("#/host"), t("shell-host")),
      h("a", to("#/rules"), t("shell-rules")),
      referees && h("a", to("#/referee"), t("shell-referee")),
      player
        ? h("a", { ...to("#/account"), class: "own-name" }, player.name)
        : signInLink(t("shell-sign-in"), to("#/account")),
    );
    unfold(false);
    fit();
  }

  /** Asks whether the player referees. Without an answer, their account still leads there. */
  async function checkRole() {
    const me = session() && (await api.get("/v1/players/me").catch(() => null));
    if (me?.referee) referee = me.id;
    draw();
  }

  addEventListener("click", (event) => event.target === opener || unfold(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && unfold(false));
  new ResizeObserver(fit).observe(element);
  return { element, draw, checkRole };
}
