// Who is in a league, and in which division.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { tag } from "../host/data-table.js";
import { EVERYONE } from "../host/listing.js";
import { retrying } from "../host/retrying.js";
import { search } from "../host/search.js";
import { addByName } from "../people/adding.js";
import { corrections, personMenu } from "../people/correcting.js";
import { pickMembers } from "../people/pick-members.js";
import { smallPrint } from "../people/picking.js";
import { knownToLeague, memberRecords } from "../people/records.js";
import { importRoster } from "../people/roster.js";
import { button, confirmed, field, form, select } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { LeagueContext } from "./screen.js" */

const SMALL = { class: "button small" };

/**
 * @param {LeagueContext} context
 * @param {() => Promise<unknown>} changed Refreshes the whole screen, this section too.
 */
export function members(context, changed) {
  const { league } = context;
  /** @type {Api["Member"][]} */
  let everyone = [];
  const list = h("ul", { class: "list" });
  const finder = search(retrying(() => refresh(), context.signal));
  const show = stableList(list, line);
  const staff = organisers(context);

  const refresh = oneAtATime(async () => {
    // They are listed by division, which the server's order is not.
    const limit = league.divisions > 1 ? undefined : finder.enough();
    everyone = (await everyMember(context, limit)).sort((a, b) => a.division - b.division);
    draw();
    staff.refresh();
  });

  function draw() {
    show(finder.narrow(everyone, ({ name }) => [name]));
  }

  /** @param {Api["Member"]} member */
  function line(member) {
    const { id, name, player, bot, division, asks_for: place } = member;
    const yours = player.id === session()?.id;
    const props = { ...SMALL, "data-key": id };
    const labelled = { ...props, "aria-label": `${t("league-manage")}: ${name}` };
    const action = league.role
      ? button(t("league-manage"), () => manage(context, member).then(changed), labelled)
      : yours && button(t("league-leave"), () => leave(member), props);
    return h(
      "li",
      { class: "event-line" },
      h(
        "span",
        null,
        name,
        yours && tag(t("host-you"), "highlight"),
        bot && tag(t("host-bot")),
        smallPrint(
          member,
          league.divisions > 1 && t("league-division", { division }),
          place && t("people-asks-for", { place: place.name }),
        ),
      ),
      !league.cancelled && action,
    );
  }

  /** @param {Api["Member"]} member */
  async function leave(member) {
    if (await confirmed(t("league-really-leave"), t("league-leave"))) await remove(context, member);
  }

  const records = memberRecords(league.id);
  const destination = { records, known: () => knownToLeague(league.id), changed };
  const bringBack = () => pickMembers(t("people-bring-back"), destination);
  const memberPanel = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("league-members")),
    league.role &&
      !league.cancelled && [
        addByName(destination),
        h(
          "div",
          { class: "row" },
          button(t("people-import-roster"), () => importRoster(destination), SMALL),
          button(t("people-bring-back"), bringBack, SMALL),
        ),
      ],
    finder.box,
    list,
    finder.footer,
  );
  return { element: h("div", { class: "event-halves" }, memberPanel, staff.element), refresh };
}

/** @param {LeagueContext} context */
async function everyMember({ path, signal }, limit = EVERYONE) {
  const query = { limit };
  return (await api.get("/v1/leagues/{league}/members", { path, query, signal })).items;
}

/**
 * @param {Api["LeagueDetails"]} league
 * @returns {[number, string][]}
 */
export function divisionOptions({ divisions }) {
  return Array.from({ length: divisions }, (_, index) => [
    index + 1,
    t("league-division", { division: index + 1 }),
  ]);
}

/**
 * @param {LeagueContext} context
 * @param {Api["Member"]} member
 */
function manage(context, member) {
  const { league } = context;
  const { id, name, player, division, linked } = member;
  const mayAppoint = linked && !league.staff.some((each) => each.player.id === player.id);
  const appoint = () =>
    api
      .put("/v1/leagues/{league}/organisers/{member}", {
        path: { ...context.path, member: player.id },
        body: {},
      })
      .then(reopen);
  async function expel() {
    if (await confirmed(name, t("league-remove"), t("people-remove-member-hint")))
      await remove(context, member);
  }
  /** @param {Record<string, string>} values */
  const move = (values) =>
    api.put("/v1/leagues/{league}/members/{member}", {
      path: { ...context.path, member: id },
      body: { division: Number(values.division) },
    });

  return personMenu(member, (choice, done) => [
    league.divisions > 1 &&
      form(
        t("league-move"),
        (values) => move(values).then(done),
        field(
          t("league-which-division"),
          select({ name: "division" }, divisionOptions(league), division),
        ),
      ),
    corrections(memberRecords(league.id), member, choice),
    mayAppoint && choice(t("league-make-organiser"), appoint),
    choice(t("league-remove"), expel, "danger"),
  ]);
}

/**
 * @param {LeagueContext} context
 * @param {Api["Member"]} member
 */
async function remove({ path }, { id, player }) {
  await api.delete("/v1/leagues/{league}/members/{member}", { path: { ...path, member: id } });
  if (player.id === session()?.id) reopen();
}

/** @param {LeagueContext} context */
function organisers({ league, path }) {
  /** @param {{ player: Api["Player"], releasable: boolean }} organiser */
  function line({ player, releasable }) {
    async function release() {
      if (
        !(await confirmed(
          t("league-really-release", { name: player.name }),
          t("league-release"),
          t("undo-release-detail"),
        ))
      )
        return;
      await api.delete("/v1/leagues/{league}/organisers/{member}", {
        path: { ...path, member: player.id },
      });
      reopen();
    }
    const props = {
      class: "button small",
      "data-key": player.id,
      "aria-label": `${t("league-release")}: ${player.name}`,
    };
    return h(
      "li",
      { class: "event-line" },
      h("span", null, player.name),
      releasable && button(t("league-release"), release, props),
    );
  }

  const list = h("ul", { class: "list" });
  const show = stableList(list, line);
  function refresh() {
    const releasable = Boolean(league.role) && !league.cancelled && league.staff.length > 1;
    show(league.staff.map(({ player }) => ({ player, releasable })));
  }

  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("league-organisers")),
    list,
  );
  return { element, refresh };
}
