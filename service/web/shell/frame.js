// The header, menu and error page around every screen.

import { connection, linked, Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { session, sessions, wasSuperseded } from "../core/session.js";
import { button } from "./controls.js";
import { announcements, toast, toasts } from "./notices.js";
import { explain } from "./problems.js";

/** @import { Page } from "../core/types.js" */

export function frame() {
  const menu = h("nav", { "aria-label": t("shell-menu") });
  const header = h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: "#/" }, "Fero"),
    menu,
  );
  const main = h("main", { tabindex: -1 });
  const outage = h("p", { class: "outage", role: "status" });
  document.body.replaceChildren(header, outage, main, toasts, announcements);

  function drawMenu() {
    const links = {
      "#/lobby": t("shell-lobby"),
      "#/host": t("shell-host"),
      "#/rules": t("shell-rules"),
      "#/account": session()?.name ?? t("shell-sign-in"),
    };
    const here = location.hash.split("?")[0];
    fill(
      menu,
      Object.entries(links).map(([href, label]) =>
        h("a", { href, "aria-current": href === here ? "page" : null }, label),
      ),
    );
  }

  /** @param {Page} page */
  function show({ title, content, bare = false }) {
    document.title = title ? `${title} · Fero` : "Fero";
    header.hidden = bare;
    drawMenu();
    main.replaceChildren(content);
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof Problem)) console.error(error);
    const actions = [
      button(t("shell-try-again"), () => location.reload()),
      h("a", { class: "button", href: "#/" }, t("shell-home")),
    ];
    const panel = h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("shell-failed")),
      h("p", null, explain(error)),
      h("div", { class: "row" }, actions),
    );
    show({ title: t("shell-failed"), content: h("div", { class: "page narrow" }, panel) });
  }

  let signedIn = linked();
  function greet() {
    signedIn.abort();
    signedIn = linked();
    followOwnFeed(signedIn.signal, () => {}).catch(console.warn);
    drawMenu();
  }

  greet();
  if (wasSuperseded()) toast(t("shell-account-changed"));
  sessions.addEventListener("change", greet);
  sessions.addEventListener("revoked", () => toast(t("shell-signed-out")));
  sessions.addEventListener("unsaved", () => toast(t("shell-not-remembered"), "bad"));
  connection.addEventListener("lost", () => (outage.textContent = t("shell-reconnecting")));
  connection.addEventListener("restored", () => (outage.textContent = ""));
  return { show, fail };
}
