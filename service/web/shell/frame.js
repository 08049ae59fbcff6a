// What is around every screen, and the page that stands in for one that fails.

import { connection, linked, Problem } from "../core/api.js";
import { h, setTitle } from "../core/dom.js";
import { t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { reopen } from "../core/router.js";
import { session, sessions, setSession, wasSuperseded } from "../core/session.js";
import { callBar } from "./call-bar.js";
import { button } from "./controls.js";
import { masthead } from "./masthead.js";
import { announcements, toast, toasts } from "./notices.js";
import { explain } from "./problems.js";
import { signInLink } from "./registration.js";

/** @import { Page } from "../core/types.js" */

export function frame() {
  const [header, calls] = [masthead(), callBar()];
  const main = h("main", { class: "opening", tabindex: -1 });
  const outage = h("p", { class: "outage", role: "status" });
  document.body.replaceChildren(calls.element, header.element, outage, main, toasts, announcements);

  /** @param {Page} page */
  function show({ title, content, bare = false }) {
    setTitle(title);
    main.classList.remove("opening");
    header.element.hidden = calls.element.hidden = bare;
    header.draw();
    calls.draw();
    main.replaceChildren(content);
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof Problem)) console.error(error);
    const panel = h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("shell-failed")),
      h("p", null, explain(error)),
      h(
        "div",
        { class: "row" },
        wayOut(error),
        h("a", { class: "button", href: "#/" }, t("shell-home")),
      ),
    );
    show({ title: t("shell-failed"), content: h("div", { class: "page narrow" }, panel) });
  }

  let signedIn = linked();
  function greet() {
    signedIn.abort();
    signedIn = linked();
    calls.follow(signedIn.signal);
    header.draw();
    header.checkRole();
    followOwnFeed(signedIn.signal, ({ notices }) => {
      if (notices.some(({ type }) => type === "dispute_to_referee")) header.checkRole();
    }).catch(console.warn);
  }

  greet();
  addEventListener("hashchange", () => main.classList.add("opening"));
  if (wasSuperseded()) toast(t("shell-account-changed"));
  sessions.addEventListener("change", greet);
  sessions.addEventListener("revoked", () => toast(t("shell-signed-out")));
  sessions.addEventListener("unsaved", () => toast(t("shell-not-remembered"), "bad"));
  connection.addEventListener("lost", () => (outage.textContent = t("shell-reconnecting")));
  connection.addEventListener("restored", () => (outage.textContent = ""));
  return { show, fail };
}

/**
 * Builds the control that is likeliest to get the visitor past a screen's error.
 * @param {unknown} error
 */
function wayOut(error) {
  const refusal = error instanceof Problem ? error : undefined;
  if (refusal?.code === "banned") {
    return button(t("account-sign-out"), () => {
      setSession(null);
      reopen();
    });
  }
  if (!session() && [401, 403, 404].includes(refusal?.status ?? 0))
    return signInLink(t("account-sign-in"), { class: "button primary" });
  return button(t("shell-try-again"), () => location.reload());
}
