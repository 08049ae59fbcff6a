// Changing the latest round before it is played.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { language, series, t } from "../core/language.js";
import { button, confirmed, dialog, field, form, select } from "../shell/controls.js";
import { Changed, isStale } from "../shell/problems.js";
import { everyEntrant, roundNow, wholeRound } from "./requests.js";
import { stateOf } from "./results.js";
import { roundName } from "./wording.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/** @param {FollowedTournament} followed */
export async function swapSeats(followed) {
  const latest = await wholeRound(followed);
  if (!latest) return;
  let round = latest;
  const everyone = (await everyEntrant(followed)).sort((a, b) =>
    a.name.localeCompare(b.name, language),
  );
  const choices = ["one", "other"].map((name) => select({ name, required: true }, []));

  function offer() {
    const tableOf = new Map(round.tables.flatMap((x) => x.entrants.map((id) => [id, x])));
    const movable = everyone.filter(({ id, status }) =>
      tableOf.has(id) ? !tableOf.get(id)?.result : status === "active",
    );
    for (const choice of choices) {
      const options = movable.map(({ id, name }) => {
        const table = tableOf.get(id)?.number;
        const seat = table ? t("tournament-table", { table }) : t("tournament-no-seat");
        return h("option", { value: id, selected: id === choice.value }, `${name} (${seat})`);
      });
      fill(choice, h("option"), options);
    }
  }

  /** @param {Record<string, string>} values */
  async function submit({ one, other }) {
    try {
      await swap(followed, round, [one, other]);
    } catch (error) {
      if (!isStale(error)) throw error;
      round = await roundNow(followed, round.number);
      offer();
      const news = round.tables
        .filter(({ entrants }) => entrants.includes(one) || entrants.includes(other))
        .map((x) => `${t("tournament-table", { table: x.number })}. ${stateOf(x).join(" ")}`);
      throw new Changed(t("undo-seats-changed"), ...news);
    }
  }

  offer();
  await dialog(t("tournament-swap"), (done) =>
    form(
      t("tournament-swap-them"),
      (values) => submit(values).then(done),
      field(t("tournament-one-player"), choices[0]),
      field(t("tournament-other-player"), choices[1]),
    ),
  );
}

/**
 * @param {FollowedTournament} followed
 * @param {Api["TournamentRound"] | null} [seen] As it was seen.
 * @param {...string} news
 * @returns {Promise<void>}
 */
export async function cancelRound(followed, seen, ...news) {
  const round = seen ?? (await wholeRound(followed));
  if (!round) return;
  const question = t("tournament-really-cancel", { round: round.number });
  const details = [...news, t("undo-cancel-round-detail")];
  if (!(await confirmed(question, t("tournament-cancel-round"), ...details))) return;
  try {
    await api.delete("/v1/tournaments/{tournament}/rounds/{number}", {
      path: { ...followed.path, number: round.number },
      query: { after: lastChange(round) },
    });
  } catch (error) {
    if (!isStale(error)) throw error;
    await cancelRound(followed, await roundNow(followed, round.number), t("undo-seated-again"));
  }
}

/**
 * Says who should be in the latest round after a correction, with the taps that put it right.
 * @param {FollowedTournament} followed
 * @param {{ reseat: Api["Reseating"], round: Api["TournamentRound"], organiser: boolean }} hint
 */
export function reseatHint(followed, { reseat: { come_in, go_out }, round, organiser }) {
  const oneForOne = come_in.length === go_out.length;
  const inTheWay = round.tables.filter(
    ({ entrants, result, reports }) =>
      (result || reports.length) && (!oneForOne || go_out.some(({ id }) => entrants.includes(id))),
  );
  const names = (/** @type {Api["NamedId"][]} */ people) => series(people.map(({ name }) => name));
  // The organiser is looking at the earlier round, which has tables of the same numbers.
  const name = roundName(round);
  const primary = { class: "button primary" };

  function remedy() {
    if (inTheWay.some(({ game }) => game)) return h("p", { class: "soft" }, t("undo-reseat-late"));
    if (inTheWay.length) {
      const tables = series(inTheWay.map(({ number }) => String(number)));
      const blocked = t("undo-reseat-blocked", { tables, count: inTheWay.length, round: name });
      return h("p", { class: "soft" }, blocked);
    }
    if (!oneForOne)
      return button(t("undo-reseat-anew"), () => cancelRound(followed, round), primary);
    return come_in.map((coming, index) =>
      button(
        t("undo-reseat-swap", { coming: coming.name, going: go_out[index].name }),
        () => swap(followed, round, [coming.id, go_out[index].id]),
        primary,
      ),
    );
  }

  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("undo-reseat", { round: name })),
    come_in.length > 0 && h("p", null, t("undo-reseat-in", { names: names(come_in) })),
    h("p", null, t("undo-reseat-out", { names: names(go_out) })),
    organiser && h("div", { class: "row" }, remedy()),
  );
}

/**
 * @param {FollowedTournament} followed
 * @param {Api["TournamentRound"]} round As it was seen.
 * @param {string[]} entrants
 */
function swap({ path }, round, entrants) {
  return api.post("/v1/tournaments/{tournament}/rounds/{number}/swaps", {
    path: { ...path, number: round.number },
    body: { entrants, after: lastChange(round) },
  });
}

/** @param {Api["TournamentRound"]} round */
function lastChange({ tables }) {
  return Math.max(...tables.map(({ seq }) => seq));
}
