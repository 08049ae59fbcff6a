// The table before the start: who is here, and the ways to fill the other chairs.

import { api, client } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { go, linkTo } from "../core/router.js";
import { carried } from "../endings/carry.js";
import { clock } from "../play/clock.js";
import { tableTerms, tournamentLink } from "../play/terms.js";
import { button, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { shareLink } from "../shell/qr.js";
import { botLevelField } from "./bot-level.js";
import { chairs } from "./chairs.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following, Stage } from "../play/following.js" */

const FEWEST_PLAYERS = 3;

/**
 * @param {Following} game
 * @param {AbortSignal} signal
 * @returns {Stage}
 */
export function waitingRoom(game, signal) {
  const time = clock(signal);
  const level = botLevelField();
  const table = h("section", { class: "panel stack" });
  const inviting = h("section", { class: "panel stack" });
  const element = h(
    "div",
    { class: "page waiting" },
    h("div", { class: "columns" }, table, inviting),
  );

  function update() {
    const { view } = game;
    const free = view.settings.seats - view.seats.length;
    const missing = free + view.seats.filter(({ ready }) => !ready).length;
    const carry = carried(view);
    time.set(view.tournament?.check_in_until);
    fill(
      table,
      h(
        "h1",
        null,
        view.reveal ? t("waiting-shuffling") : t("waiting-waiting-for", { count: missing }),
      ),
      tableTerms(view),
      view.tournament?.check_in_until &&
        h("p", { class: "row" }, t("waiting-check-in-ends"), time.element),
      chairs(view, view.tournament ? 0 : free),
      carry && h("p", { class: "carry" }, carry),
      checkInTerms(view),
      !view.reveal && isHost(view) && level.element,
      !view.reveal && h("div", { class: "row" }, choices(game, free, missing, level.chosen)),
    );
    inviting.hidden = !view.you || !free || Boolean(view.tournament);
    element.classList.toggle("narrow", inviting.hidden);
    if (!inviting.hidden && !inviting.firstChild) fill(inviting, invitations(game));
  }

  return { element, update };
}

/**
 * Says what checking in commits an entrant to, and until when.
 * @param {Api["View"]} view
 */
function checkInTerms({ you, seats, tournament }) {
  if (!you || !tournament?.check_in_until) return null;
  const until = dateTime(tournament.check_in_until);
  return [
    h(
      "p",
      null,
      seats[you.seat].ready ? t("waiting-checked-in-means") : t("waiting-check-in-means"),
    ),
    h(
      "p",
      { class: "soft" },
      tournament.all_or_none
        ? t("waiting-check-in-all-or-none", { until })
        : t("waiting-check-in-or-left-out", { until }),
    ),
  ];
}

/**
 * Whether the player may start the match: the person seated longest or, at a rematch, anyone who has
 * asked for it. Outside a tournament, only a rematch has seats that are not ready.
 * @param {Api["View"]} view
 */
function isHost({ you, seats, tournament }) {
  if (!you || tournament || !seats[you.seat].ready) return false;
  return seats.some(({ ready }) => !ready) || seats.find(({ level }) => !level)?.seat === you.seat;
}

/**
 * @param {Following} game
 * @param {number} free
 * @param {number} missing The free seats, and those whose players have not come.
 * @param {() => Api["Bots"]["level"]} level
 */
function choices(game, free, missing, level) {
  const { view, path } = game;
  const { you, seats, tournament } = view;
  const primary = "button primary";
  if (!you) {
    const open = free > 0 && view.settings.public && !tournament;
    return [
      open && h("a", { class: primary, href: `#/join/${view.id}` }, t("waiting-sit-down")),
      tournamentLink(view),
    ];
  }
  const [host, present] = [isHost(view), seats.filter(({ ready }) => ready).length];
  const checkedIn = tournament && seats[you.seat].ready;
  const join = () => client().join(view.id);
  const start = () => api.post("/v1/games/{game}/start", { path, body: {} });
  const bots = (/** @type {number | null} */ count) => () =>
    api.post("/v1/games/{game}/bots", { path, body: { count, level: level() } });
  const leave = () => game.leave().then(() => go("/"));
  return [
    !seats[you.seat].ready &&
      button(tournament ? t("waiting-check-in") : t("waiting-count-me-in"), join, {
        class: primary,
        "data-key": "join",
      }),
    // The tag takes the button's place, so that a second tap undoes nothing.
    checkedIn && h("span", { class: "tag highlight" }, t("waiting-checked-in")),
    host &&
      button(
        free ? t("waiting-start-with-bots") : t("waiting-bots-in-their-seats", { count: missing }),
        bots(null),
        { class: primary, "data-key": "bots" },
      ),
    host &&
      present >= FEWEST_PLAYERS &&
      button(t("waiting-start-with", { count: present }), start, { "data-key": "start" }),
    host && free > 1 && button(t("waiting-add-bot"), bots(1), { "data-key": "bot" }),
    tournamentLink(view) || button(t("waiting-leave"), leave, { "data-key": "leave" }),
    checkedIn && button(t("waiting-check-out"), () => game.leave(), { "data-key": "join" }),
  ];
}

/** @param {Following} game */
function invitations({ view, path }) {
  const login = h("input", {
    name: "player",
    required: true,
    maxlength: 40,
    pattern: " *[\\w.\\-]+ *",
    title: t("waiting-login-hint"),
    autocapitalize: "none",
  });
  const invite = async (/** @type {Record<string, string>} */ { player }) => {
    const body = { player: player.trim() };
    toast(
      t("waiting-invited", {
        who: (await api.post("/v1/games/{game}/invitations", { path, body })).name,
      }),
    );
    login.value = "";
  };
  return [
    h("h2", null, t("waiting-invite-friends")),
    shareLink(linkTo(`/join/${view.id}${view.invite ? `?invite=${view.invite}` : ""}`)),
    h(
      "details",
      null,
      h("summary", null, t("waiting-invite-by-login")),
      form(t("waiting-invite"), invite, field(t("waiting-login"), login, t("waiting-login-hint"))),
    ),
  ];
}
