// The home screen: give a name, then play against bots, with friends or in a quick match.

import { client } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { button, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { nameField, register } from "../shell/registration.js";
import { goToTable } from "../waiting/seating.js";
import { banner } from "./banner.js";
import { tableSettings } from "./settings.js";
import { situation } from "./situation.js";

/** @import { Screen } from "../core/types.js" */

const BOTS_AFTER_SECONDS = 30;

/** @type {Screen} */
export default async function screen({ signal }) {
  const settings = tableSettings();

  /** Creates and starts a game against bots, with no turn clock. */
  async function againstBots() {
    const game = await client().createGame({ ...settings.common(), turn_seconds: null });
    return game.addBots({ level: settings.botLevel() });
  }

  function withFriends() {
    return client().createGame({ ...settings.common(), ...settings.forFriends() });
  }

  async function withAnyone() {
    const { seats, mode, rules } = settings.common();
    const bots = { bots_after_seconds: BOTS_AFTER_SECONDS, bot_level: settings.botLevel() };
    const { view } = await client().quickMatch({ seats, mode, rules, ...bots });
    if (view.status === "waiting") toast(t("home-bots-after", { seconds: BOTS_AFTER_SECONDS }));
    return view;
  }

  /** @param {() => Promise<{ id: string }>} findTable */
  const play = (findTable) => async () => {
    if (!nameForm.reportValidity()) return;
    if (!session()) await register(String(new FormData(nameForm).get("name")));
    await goToTable(findTable());
  };

  /** @type {HTMLFormElement} */
  const nameForm = form(t("home-play-bots"), play(againstBots), !session() && nameField());
  const startPanel = h(
    "section",
    { class: "panel stack entrance" },
    nameForm,
    h(
      "div",
      { class: "pair" },
      button(t("home-invite-friends"), play(withFriends)),
      button(t("home-quick-match"), play(withAnyone)),
    ),
    settings.element,
  );
  const content = h(
    "div",
    { class: "page narrow" },
    banner(t("home-motto")),
    session() && situation(signal),
    startPanel,
    h(
      "p",
      { class: "newcomer" },
      t("home-pitch"),
      " ",
      h("a", { href: "#/rules" }, t("home-rules")),
    ),
  );
  return { title: "", content };
}
