// The list of entrants, and the organiser's controls for adding more.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { tag } from "../host/data-table.js";
import { retrying } from "../host/retrying.js";
import { search } from "../host/search.js";
import { addByName } from "../people/adding.js";
import { join } from "../people/joining.js";
import { pickMembers } from "../people/pick-members.js";
import { smallPrint } from "../people/picking.js";
import { entrantRecords, knownToTournament } from "../people/records.js";
import { importRoster } from "../people/roster.js";
import { button } from "../shell/controls.js";
import { manageEntrant } from "./entrant.js";
import { addHouseBots, takesHouseBots } from "./house-bots.js";
import { everyEntrant } from "./requests.js";
import { statusTag } from "./wording.js";

/** @import { Api } from "../core/types.js" */

const SMALL = { class: "button small" };

/** @param {import("./following.js").FollowedTournament} followed */
export function entrants(followed) {
  const { path } = followed;
  /** @type {Api["EntrantView"][]} */
  let latest = [];
  let mayHaveSlips = false;
  const records = entrantRecords(path.tournament);
  const known = () => knownToTournament(followed.tournament);
  // The tournament's stream reports whoever is added.
  const destination = { records, known, changed() {} };

  const playToo = button(t("tournament-play-too"), () => join(records, known, null), SMALL);
  const pick = button(t("people-pick"), () => pickMembers(t("people-pick"), destination), SMALL);
  const slipsAt = `#/tournament/${path.tournament}/sheets?of=claims`;
  const slips = h("a", { ...SMALL, href: slipsAt }, t("tournament-print-claims"));
  const roster = button(t("people-import-roster"), () => importRoster(destination), SMALL);
  const bots = button(t("tournament-add-bots"), () => addHouseBots(followed), SMALL);
  const entryForm = h(
    "div",
    { class: "panel stack", hidden: true },
    addByName(destination),
    h("div", { class: "row" }, followed.tournament.league && pick, roster, bots, slips, playToo),
  );
  const count = h("h2");
  const list = h("ul", { class: "list entrants" });
  const show = stableList(list, line);
  const finder = search(retrying(() => refresh(), followed.signal));

  /** @param {{ entrant: Api["EntrantView"], yours: boolean, staff: boolean }} line */
  function line({ entrant, yours, staff }) {
    const { id, name, bot, level, status } = entrant;
    const props = { ...SMALL, "data-key": id, "aria-label": `${t("tournament-manage")}: ${name}` };
    return h(
      "li",
      { class: "event-line" },
      h(
        "span",
        null,
        name,
        yours && tag(t("host-you"), "highlight"),
        bot && tag(t("host-bot")),
        level && tag(t(`table-level-${level}`)),
        statusTag(status),
        smallPrint(
          entrant,
          entrant.asks_for && t("people-asks-for", { place: entrant.asks_for.name }),
        ),
      ),
      staff && button(t("tournament-manage"), () => manage(entrant), props),
    );
  }

  /**
   * A league's change of a name is no event of the tournament, so its stream would not report it.
   * @param {Api["EntrantView"]} entrant
   */
  async function manage(entrant) {
    await manageEntrant(followed, entrant);
    await followed.onChange?.();
  }

  function draw() {
    const { you, status, cancelled, entrants: total } = followed.tournament;
    const staff = Boolean(you.role) && !cancelled;
    entryForm.hidden = you.role !== "organiser" || status === "finished";
    bots.hidden = !takesHouseBots(followed.tournament);
    playToo.hidden = Boolean(you.entrant);
    slips.hidden = !mayHaveSlips;
    count.textContent = total ? t("host-players", { count: total }) : t("tournament-nobody-yet");
    show(
      finder
        .part(latest, total)
        .map((entrant) => ({ entrant, yours: entrant.id === you.entrant, staff })),
    );
  }

  const refresh = oneAtATime(async () => {
    const [search, limit] = [finder.text(), finder.wanted()];
    if (search) latest = await everyEntrant(followed, { search, limit });
    else {
      const after = Math.max(0, followed.tournament.entrants - limit);
      // Newest first, so that a name just typed appears right below the field.
      latest = (await everyEntrant(followed, { after })).reverse();
      mayHaveSlips = after > 0 || latest.some(({ claim }) => claim);
    }
    draw();
  });

  count.textContent = t("tournament-players");
  const panel = h("div", { class: "panel stack" }, count, finder.box, list, finder.footer);
  return { element: h("div", { class: "stack" }, entryForm, panel), refresh };
}
