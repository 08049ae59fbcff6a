// A tournament, for those who play in it, run it or look on.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { tabs } from "../host/tabs.js";
import { entrants } from "./entrants.js";
import { heading } from "./heading.js";
import { followTournament } from "./live.js";
import { nextStep } from "./next-step.js";
import { office } from "./office.js";
import { rounds } from "./rounds.js";
import { standings } from "./standings.js";
import { yourPart } from "./your-part.js";

await Promise.all([
  stylesheet(import.meta.resolve("../host/host.css")),
  stylesheet(import.meta.resolve("./tournament.css")),
]);

const USUAL_TAB = { signing_up: "players", running: "tables", finished: "standings" };

/** @type {import("../core/types.js").Screen} */
export default async function tournamentScreen({ params, query, signal }) {
  const live = await followTournament(params.tournament, signal);
  const invite = query.get("invite");
  const sections = tabs(
    {
      tables: { label: t("tournament-tables"), ...rounds(live) },
      standings: { label: t("tournament-standings"), ...standings(live) },
      players: { label: t("tournament-players"), ...entrants(live) },
      more: { label: t("tournament-more"), ...office(live) },
    },
    USUAL_TAB[live.tournament.status],
  );
  const parts = [
    heading(live, invite),
    yourPart(live, invite),
    nextStep(live, sections.open),
    sections,
  ];
  live.onChange = () => Promise.all(parts.map((part) => part.refresh()));
  await live.onChange();
  const elements = parts.map((part) => part.element);
  return { title: live.tournament.name, content: h("div", { class: "page event" }, elements) };
}
