// The home screen: give a name, then play against bots, with friends or in a quick match.

import { api, client } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { learnInvitation } from "../learn/invitation.js";
import { progress, setProgress } from "../learn/progress.js";
import { button, form } from "../shell/controls.js";
import { nameField, register, signInLink } from "../shell/registration.js";
import { botLevelField } from "../waiting/bot-level.js";
import { goToTable } from "../waiting/seating.js";
import { banner } from "./banner.js";
import { tableSettings } from "./settings.js";

/** @import { Screen } from "../core/types.js" */

const GAMES_OF_A_REGULAR = 3;

/** @type {Screen} */
export default async function screen({ signal }) {
  const settings = tableSettings();
  const level = botLevelField();
  const [lists] = await Promise.all([session() && import("./situation.js"), spotRegular(signal)]);
  const own = lists?.situation(signal);

  async function againstBots() {
    const game = await client().createGame({ ...settings.common(), ...settings.forBots() });
    return game.addBots({ level: level.chosen() });
  }

  function withFriends() {
    return client().createGame({ ...settings.common(), ...settings.forFriends() });
  }

  function withAnyone() {
    const { seats, mode, rules } = settings.common();
    const wish = JSON.stringify({ seats, mode, rules, bot_level: level.chosen() });
    go(`/quick?${new URLSearchParams({ wish })}`);
  }

  /** @param {() => unknown} start */
  const play = (start) => async () => {
    if (!nameForm.reportValidity()) return;
    if (!session()) await register(String(new FormData(nameForm).get("name")));
    await start();
  };

  /** @type {HTMLFormElement} */
  const nameForm = form(
    t("home-play-bots"),
    play(() => goToTable(againstBots())),
    !session() && nameField(),
    level.element,
  );
  const startPanel = h(
    "section",
    { class: "panel stack entrance" },
    nameForm,
    h(
      "div",
      { class: "pair" },
      button(
        t("home-invite-friends"),
        play(() => goToTable(withFriends())),
      ),
      button(t("home-quick-match"), play(withAnyone)),
    ),
    settings.element,
    !session() && signInLink(t("home-sign-in")),
  );
  const content = h(
    "div",
    { class: "page narrow" },
    banner(t("home-motto"), t("home-pitch")),
    own?.waiting,
    learnInvitation(),
    startPanel,
    own?.dormant,
  );
  return { title: "", content };
}

/**
 * Counts the lesson as done for someone who has finished a few games without it, on any device.
 * @param {AbortSignal} signal
 */
async function spotRegular(signal) {
  if (!session() || progress() !== "new") return;
  const query = /** @type {const} */ ({
    mine: true,
    status: "finished",
    limit: GAMES_OF_A_REGULAR,
  });
  const played = await api.get("/v1/games", { query, signal }).catch(() => null);
  if (played?.items.length === GAMES_OF_A_REGULAR) setProgress("done");
}
