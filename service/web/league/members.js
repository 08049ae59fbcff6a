// Who is in a league, and in which division.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { tag } from "../host/data-table.js";
import { addByName, showClaim } from "../host/invitations.js";
import { EVERYONE } from "../host/listing.js";
import { search } from "../host/search.js";
import { button, confirmed, dialog, field, form, select } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { LeagueContext } from "./screen.js" */

/**
 * @param {LeagueContext} context
 * @param {() => Promise<unknown>} changed Refreshes the whole screen, this section too.
 */
export function members(context, changed) {
  const { league, path } = context;
  /** @type {Api["Member"][]} */
  let everyone = [];
  const list = h("ul", { class: "list" });
  const finder = search(draw);
  const show = stableList(list, line);
  const staff = organisers(context);

  const refresh = oneAtATime(async () => {
    everyone = (await everyMember(context)).sort((a, b) => a.division - b.division);
    draw();
    staff.refresh();
  });

  function draw() {
    show(finder.narrow(everyone, ({ player }) => [player.name]));
  }

  /** @param {Api["Member"]} member */
  function line(member) {
    const { player, bot, division } = member;
    const yours = player.id === session()?.id;
    const props = { class: "button small", "data-key": player.id };
    const label = { "aria-label": `${t("league-manage")}: ${player.name}` };
    return h(
      "li",
      { class: "event-line" },
      h(
        "span",
        null,
        player.name,
        yours && tag(t("host-you"), "highlight"),
        bot && tag(t("host-bot")),
        league.divisions > 1 && h("small", { class: "soft" }, t("league-division", { division })),
      ),
      league.role
        ? button(t("league-manage"), () => manage(context, member).then(changed), {
            ...props,
            ...label,
          })
        : yours &&
            button(
              t("league-leave"),
              () => remove(context, player.id, t("league-really-leave"), t("league-leave")),
              props,
            ),
    );
  }

  /** @param {string} name */
  const add = (name) =>
    api.post("/v1/leagues/{league}/members", { path, body: { name } }).then(changed);
  const memberPanel = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("league-members")),
    league.role && !league.cancelled && addByName(add),
    finder.box,
    list,
    finder.footer,
  );
  return { element: h("div", { class: "event-halves" }, memberPanel, staff.element), refresh };
}

/** @param {LeagueContext} context */
export async function everyMember({ path, signal }) {
  const query = { limit: EVERYONE };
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
async function manage(context, { player, division, claim }) {
  const { league } = context;
  const path = { ...context.path, member: player.id };
  const mayAppoint = !claim && !league.staff.some((member) => member.player.id === player.id);
  const appoint = () =>
    api.put("/v1/leagues/{league}/organisers/{member}", { path, body: {} }).then(reopen);
  const expel = () =>
    remove(
      context,
      player.id,
      t("league-really-remove", { name: player.name }),
      t("league-remove"),
    );
  /** @param {Record<string, string>} values */
  const move = (values) =>
    api.put("/v1/leagues/{league}/members/{member}", {
      path,
      body: { division: Number(values.division) },
    });

  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog(player.name, (done) => [
    league.divisions > 1 &&
      form(
        t("league-move"),
        (values) => move(values).then(() => done()),
        field(
          t("league-which-division"),
          select({ name: "division" }, divisionOptions(league), division),
        ),
      ),
    claim && button(t("host-claim-link"), () => done(() => showClaim(player.name, claim))),
    mayAppoint && button(t("league-make-organiser"), () => done(appoint)),
    button(t("league-remove"), () => done(expel), { class: "button danger" }),
  ]);
  await chosen?.();
}

/**
 * @param {LeagueContext} context
 * @param {string} member
 * @param {string} question
 * @param {string} yes
 */
async function remove({ path }, member, question, yes) {
  if (!(await confirmed(question, yes))) return;
  await api.delete("/v1/leagues/{league}/members/{member}", { path: { ...path, member } });
  if (member === session()?.id) reopen();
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
    const releasable = Boolean(league.role) && league.staff.length > 1;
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
