// Requests for a place on the list, as the organisers and the one who asks see them.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { button, confirmed } from "../shell/controls.js";
import { whileHeld } from "../shell/double-taps.js";
import { toast } from "../shell/notices.js";
import { entrantRecords, memberRecords } from "./records.js";

/** @import { Api } from "../core/types.js" */
/** @import { Records } from "./records.js" */

/**
 * A request is `yours`, or one for you to `answer`, or one that only `others` can answer.
 * @typedef {Api["PlaceRequest"] & { part: "yours" | "answer" | "others" }} Request
 */

/** @param {Api["LeagueDetails"]} league */
export function leagueRequests({ requests, role }) {
  return requests.map((x) => /** @type {Request} */ ({ ...x, part: role ? "answer" : "yours" }));
}

/** @param {string} league */
export async function fetchLeagueRequests(league) {
  return leagueRequests(await api.get("/v1/leagues/{league}", { path: { league } }));
}

/**
 * Fetches the requests that concern the viewer of a tournament. A league holds its tournaments'.
 * @param {Api["TournamentDetails"]} tournament
 * @returns {Promise<Request[]>}
 */
export async function fetchTournamentRequests({ id, league, requests, you }) {
  const inLeague = league ? await fetchLeagueRequests(league) : [];
  const organiser = you.role === "organiser";
  if (!requests || inLeague.length || (league && !organiser)) return inLeague;
  return (await entrantRecords(id).list()).flatMap(({ id, name, asks_for: place }) => {
    const part = league ? "others" : organiser ? "answer" : id === you.entrant && "yours";
    return place && part ? [{ member: { id, name }, place, part }] : [];
  });
}

/** @param {Api["TournamentDetails"]} tournament */
export function holderOfRequests({ id, league }) {
  return league ? memberRecords(league) : entrantRecords(id);
}

/**
 * Builds the panels of the waiting requests.
 * @param {Records} records
 * @param {() => Promise<Request[]>} fetchRequests
 * @param {() => unknown} changed
 */
export function placeRequests(records, fetchRequests, changed) {
  const element = h("div", { class: "stack" });
  const show = stableList(element, panel);

  /**
   * Acts only if the request still stands: a merge would go through even once it is taken back.
   * @param {Request} request
   * @param {() => Promise<unknown>} act
   * @param {string} outcome
   */
  function answer({ member, place }, act, outcome) {
    return whileHeld(element, async () => {
      const now = await fetchRequests();
      const stands = now.some((x) => x.member.id === member.id && x.place.id === place.id);
      if (stands) await act();
      toast(stands ? outcome : t("people-request-gone"));
      await changed();
    });
  }

  /** @param {Request} request */
  function panel(request) {
    const { member, place, part } = request;
    const names = { name: member.name, place: place.name };
    const drop = () => records.dropRequest(member.id);
    const merge = () => records.merge(member.id, { into: place.id });
    const label = (/** @type {string} */ text) => ({ "aria-label": `${text}: ${member.name}` });

    async function takeBack() {
      const hint = t("people-take-back-hint", { name: member.name });
      if (await confirmed(place.name, t("people-take-back"), hint)) await drop().then(changed);
    }

    const content =
      part === "yours"
        ? [
            h("h2", null, t("people-waiting")),
            h("p", null, t("people-waiting-hint", { place: place.name })),
            h("div", { class: "row" }, button(t("people-take-back"), takeBack)),
          ]
        : [
            h("h2", null, t("people-asks", names)),
            h("p", null, part === "answer" ? t("people-asks-hint") : t("people-asks-league")),
            part === "answer" &&
              h(
                "div",
                { class: "row" },
                button(
                  t("people-approve"),
                  () => answer(request, merge, t("people-approved", { place: place.name })),
                  { class: "button primary", ...label(t("people-approve")) },
                ),
                button(
                  t("people-decline"),
                  () => answer(request, drop, t("people-declined", { name: member.name })),
                  label(t("people-decline")),
                ),
              ),
          ];
    return h("section", { class: "panel stack people-request" }, content);
  }

  return { element, show };
}
