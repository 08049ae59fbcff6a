// To print: a sheet for each table of a round or, with `?of=claims`, a slip for each guest.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { linkTo } from "../core/router.js";
import { claimPath, localOnlyWarning } from "../host/invitations.js";
import { tournamentRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { qrCode } from "../shell/qr.js";
import { everyEntrant, roundNow } from "./requests.js";
import { latestRound, roundName } from "./wording.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ path: { tournament: string }, signal: AbortSignal }} Request */

stylesheet("/web/tournament/sheets.css");

const TALLY_BOXES = 10;
/** Each slip takes a request for its QR code, and those are rate limited. */
const SLIPS_AT_ONCE = 140;

/** @type {import("../core/types.js").Screen} */
export default async function sheetsScreen({ params, query, signal }) {
  const request = { path: { tournament: params.tournament }, signal };
  const tournament = await api.get("/v1/tournaments/{tournament}", request);
  const claims = query.get("of") === "claims";
  const title = claims ? t("tournament-claim-slips") : t("tournament-sheets");
  const from = Number(query.get("from")) || 0;
  const guests = claims ? await unclaimed(request) : [];
  const papers = claims
    ? await Promise.all(
        guests.slice(from, from + SLIPS_AT_ONCE).map((guest) => slip(guest, tournament)),
      )
    : await sheets(request, tournament, Number(query.get("round")));
  const rest = guests.length - from - SLIPS_AT_ONCE;
  const restAt = `#/tournament/${tournament.id}/sheets?of=claims&from=${from + SLIPS_AT_ONCE}`;

  const toolbar = h(
    "header",
    { class: "row spread paper-tools" },
    h("h1", null, title),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: `#/tournament/${tournament.id}` }, t("tournament-back")),
      rest > 0 &&
        h("a", { class: "button", href: restAt }, t("tournament-more-slips", { count: rest })),
      papers.length > 0 &&
        button(t("tournament-print"), () => print(), { class: "button primary" }),
    ),
    localOnlyWarning(),
  );
  const paper = papers.length
    ? h("div", { class: claims ? "paper slips" : "paper" }, papers)
    : h("p", { class: "panel" }, claims ? t("tournament-no-claims") : t("tournament-not-seated"));
  const content = h("div", { class: "page printout" }, toolbar, paper);
  return { title: `${title} · ${tournament.name}`, content, bare: true };
}

/**
 * @param {Request} request
 * @param {Api["TournamentDetails"]} tournament
 * @param {number} wanted The latest round, unless this is the number of another.
 */
async function sheets(request, tournament, wanted) {
  const { id, name, seated_rounds, rules } = tournament;
  const seated = seated_rounds[wanted - 1] ?? latestRound(tournament);
  if (!seated) return [];
  const round = await roundNow(request, seated.number);
  const code = await qrCode(linkTo(`/tournament/${id}`));
  return round.tables.map((table) =>
    h(
      "section",
      { class: "table-sheet" },
      h(
        "header",
        null,
        h(
          "div",
          null,
          h("h2", null, t("tournament-table", { table: table.number })),
          `${roundName(round)} · ${name}`,
        ),
        code.cloneNode(true),
      ),
      tournamentRules(tournament),
      grid(table, Math.min(TALLY_BOXES, rules.rounds ?? Infinity)),
      h("p", null, t("tournament-sheet-hint")),
    ),
  );
}

/**
 * @param {Api["TableView"]} table
 * @param {number} deals
 */
function grid({ names }, deals) {
  const headings = [
    h("th", { scope: "col" }, t("tournament-player")),
    h("th", { scope: "colgroup", colspan: deals, class: "deals" }, t("tournament-starting-cards")),
    h("th", { scope: "col", class: "finish" }, t("tournament-place")),
  ];
  const lines = names.map((name) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      Array.from({ length: deals }, () => h("td")),
      h("td", { class: "finish" }),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, lines));
}

/** @param {Request} request */
async function unclaimed(request) {
  return (await everyEntrant(request))
    .flatMap(({ name, claim }) => (claim ? [{ name, claim }] : []))
    .sort((a, b) => a.name.localeCompare(b.name, language));
}

/**
 * @param {{ name: string, claim: Api["ClaimLink"] }} guest
 * @param {Api["TournamentDetails"]} tournament
 */
async function slip({ name, claim }, tournament) {
  const text = [
    h("h2", null, name),
    h("p", null, tournament.name),
    h("p", null, t("tournament-slip-hint")),
  ];
  return h(
    "section",
    { class: "claim-slip" },
    await qrCode(linkTo(claimPath(claim))),
    h("div", null, text),
  );
}
