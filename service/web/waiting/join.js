// The screen that an invite link opens. It shows whether a seat is to be had, and keeps that true.
// A player who has a name is seated at once, unless there are house rules to read first.

import { api, client, Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { banner } from "../home/banner.js";
import { houseRules } from "../rules/house-rules.js";
import { form } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { poll } from "../shell/polling.js";
import { nameField, register, signInLink } from "../shell/registration.js";
import { chairs } from "./chairs.js";
import { cameTooLate, goToTable } from "./seating.js";

/** @import { Api, Screen } from "../core/types.js" */
/** @typedef {Omit<Api["Vacancy"], "state"> & { state: Api["Vacancy"]["state"] | "unknown" }} Vacancy */

const ASKED_EVERY = 3000;
/** @type {Vacancy} */
const UNKNOWN = { state: "unknown", may_watch: false, game: null };

/** @type {Screen} */
export default async function screen({ params: { game }, query, signal }) {
  const invite = query.get("invite");
  const [sign, seated] = [h("div"), h("div", { class: "stack" })];
  const offer = h("div", { class: "stack" });
  const page = {
    title: t("waiting-sit-down"),
    content: h(
      "div",
      { class: "page narrow" },
      sign,
      h("section", { class: "panel stack" }, seated, offer),
    ),
  };
  /** @type {Vacancy["state"] | undefined} */
  let shown;

  /** @returns {Promise<Vacancy>} */
  function lookUp() {
    const asked = { path: { game }, query: invite ? { invite } : {}, signal };
    return api.get("/v1/games/{game}/vacancy", asked).catch((error) => {
      if (error instanceof Problem && [400, 404].includes(error.status)) return UNKNOWN;
      throw error;
    });
  }

  /** @param {Record<string, string>} values */
  async function sitDown({ name }) {
    if (!session()) await register(name);
    try {
      await goToTable(client().join(game, invite), { replace: true });
    } catch (error) {
      if (!cameTooLate(error)) throw error;
      draw(await lookUp());
    }
  }

  /** @param {Vacancy} vacancy */
  function draw({ state, may_watch, game: table }) {
    if (state === "yours") return go(`/game/${game}`, { replace: true });
    const open = state === "free" && table;
    const rules = open && houseRules(table.rules, table.settings);
    seated.hidden = !open;
    fill(
      seated,
      open && chairs(table, table.settings.seats - table.seats.length),
      rules && [h("h2", null, t("rules-house")), rules],
    );
    if (state === shown) return;
    const headline = t(`waiting-vacancy-${state}`);
    if (shown) announce(headline);
    shown = state;
    fill(sign, banner(headline));
    fill(
      offer,
      state === "free"
        ? form(t("waiting-sit-down"), sitDown, !session() && nameField())
        : [h("p", null, t(`waiting-no-seat-${state}`)), otherWays(game, state, may_watch)],
      !session() && signInLink(t("home-sign-in")),
    );
  }

  const first = await lookUp();
  const { state, game: table } = first;
  if (state === "free" && session() && table && !houseRules(table.rules, table.settings))
    await sitDown({});
  else draw(first);

  const isOffered = () => shown === "free" && !offer.querySelector("[aria-busy]");
  poll(() => isOffered() && lookUp().then(draw), signal, ASKED_EVERY);
  return page;
}

/**
 * Offers what someone who gets no seat can do instead.
 * @param {string} game
 * @param {Vacancy["state"]} state
 * @param {boolean} mayWatch
 */
function otherWays(game, state, mayWatch) {
  const look = state === "over" ? t("waiting-see-result") : t("waiting-watch");
  return h(
    "div",
    { class: "stack" },
    mayWatch && h("a", { class: "button", href: `#/game/${game}` }, look),
    h("a", { class: "button primary", href: "#/" }, t("waiting-own-game")),
    h("a", { class: "button", href: "#/lobby?show=joinable" }, t("waiting-other-tables")),
  );
}
