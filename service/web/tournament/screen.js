// A tournament, for those who play in it, run it or look on.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { PART } from "../host/search.js";
import { tabs } from "../host/tabs.js";
import { sharedLedger } from "../league/ledger.js";
import { ignoreDoubleTaps } from "../shell/double-taps.js";
import { administration } from "./administration.js";
import { entrants } from "./entrants.js";
import { followTournament } from "./following.js";
import { heading } from "./heading.js";
import { nextStep } from "./next-step.js";
import { rounds } from "./rounds.js";
import { schedule } from "./schedule.js";
import { standings } from "./standings.js";
import { yourPart } from "./your-part.js";

stylesheet("/web/host/host.css");
stylesheet("/web/tournament/tournament.css");

const USUAL_TAB = { signing_up: "players", running: "tables", finished: "standings" };

/** @type {import("../core/types.js").Screen} */
export default async function tournamentScreen({ params, query, signal }) {
  const followed = await followTournament(params.tournament, signal, PART + 1);
  const invite = query.get("invite");
  const path = { tournament: params.tournament };
  const beer = sharedLedger((page) =>
    api.get("/v1/tournaments/{tournament}/debts", { path, query: page, signal }),
  );
  const sections = tabs(
    {
      tables: { label: t("tournament-tables"), ...rounds(followed) },
      standings: { label: t("tournament-standings"), ...standings(followed) },
      beer: { label: t("league-beer"), ...beer },
      players: { label: t("tournament-players"), ...entrants(followed) },
      more: { label: t("tournament-more"), ...administration(followed) },
    },
    USUAL_TAB[followed.tournament.status],
    signal,
  );
  const parts = [
    heading(followed),
    schedule(followed),
    yourPart(followed, invite, () => sections.open("standings")),
    nextStep(followed, sections.open),
    sections,
  ];
  followed.onChange = () => Promise.all(parts.map((part) => part.refresh()));
  await followed.onChange();
  ignoreDoubleTaps(signal);
  const elements = parts.map((part) => part.element);
  return { title: followed.tournament.name, content: h("div", { class: "page event" }, elements) };
}
