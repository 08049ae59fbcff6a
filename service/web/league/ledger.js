// Lists open and settled debts, with tally marks as on a beer mat.

import { api, everyItem } from "../core/api.js";
import { h, stylesheet, svg } from "../core/dom.js";
import { dateTime, language, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { listing } from "../host/listing.js";
import { button, confirmed } from "../shell/controls.js";
import { whileHeld } from "../shell/double-taps.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["DebtView"]} Debt */
/** @typedef {{ title: string, holds(debt: Debt): boolean, describe(debt: Debt): string }} Side */
/** @typedef {(query: { paid?: boolean, after?: string, limit: number }) => Promise<Api["DebtList"]>} Load */

stylesheet("/web/league/ledger.css");

const LARGEST_PAGE = 200;
const MOST_STROKES = 20;

/** @param {import("./screen.js").LeagueContext} context */
export function leagueLedger({ path, signal }) {
  return sharedLedger((query) => api.get("/v1/leagues/{league}/debts", { path, query, signal }));
}

/**
 * Lists everyone's debts in a league or a tournament.
 * @param {Load} load
 */
export function sharedLedger(load) {
  return ledger(load, [
    { title: t("league-still-owed"), holds: () => true, describe: whoOwesWhom },
  ]);
}

/**
 * @param {Load} load
 * @param {Side[]} sides
 */
export function ledger(load, sides) {
  const settled = listing(
    (page) => load({ ...page, paid: true }),
    settledLine,
    t("league-nothing-paid"),
  );
  const pages = sides.map(side);
  const element = h(
    "div",
    { class: "event-halves", tabindex: -1 },
    pages.map((page) => page.element),
    panel(t("league-settled"), settled.element),
  );

  const refresh = oneAtATime(async () => {
    const [open] = await Promise.all([everyOpenDebt(load), settled.refresh()]);
    for (const page of pages) page.show(open);
  });

  /** @param {Side} side */
  function side({ title, holds, describe }) {
    const list = h("ul", { class: "list", hidden: true });
    const square = h("p", { class: "soft", hidden: true }, t("league-all-square"));
    const showLines = stableList(list, (/** @type {Debt[]} */ debts) => openLine(debts, describe));

    /** @param {Debt[]} open */
    function show(open) {
      const lines = alike(open.filter(holds));
      showLines(lines.sort(([a], [b]) => describe(a).localeCompare(describe(b), language)));
      list.hidden = !lines.length;
      square.hidden = !list.hidden;
    }

    return { element: panel(title, list, square), show };
  }

  /**
   * @param {Debt} debt
   * @param {boolean} paid
   */
  async function mark(debt, paid) {
    if (!debt.owed && !(await confirmed(t("league-really-undo"), t("league-undo")))) return;
    await whileHeld(element, async () => {
      await api.put("/v1/debts/{debt}/payment", { path: { debt: debt.id }, body: { paid } });
      const unpaid = debt.owed ? t("league-still-owed") : t("league-undone");
      toast(`${paid ? t("league-ticked-off") : unpaid}: ${whoOwesWhom(debt)}`);
      await refresh();
    });
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  }

  /**
   * @param {Debt[]} debts Newest first.
   * @param {(debt: Debt) => string} describe
   */
  function openLine(debts, describe) {
    const oldest = debts.filter(({ may_mark }) => may_mark).pop() ?? debts[debts.length - 1];
    const label = debts.length > 1 ? t("league-one-paid") : t("league-paid");
    const props = {
      class: "button small",
      "data-key": kind(oldest),
      "aria-label": `${label}: ${describe(oldest)}`,
    };
    const owed = h("small", { class: "beer-owed" }, strokes(debts.length), amount(debts));
    return h(
      "li",
      { class: "event-line" },
      h("span", null, h("strong", null, describe(oldest)), owed, markedLine(oldest)),
      oldest.may_mark && button(label, () => mark(oldest, true), props),
    );
  }

  /** @param {Debt} debt */
  function settledLine(debt) {
    const text = t("league-treated", { debtor: debt.owed_by.name, creditor: debt.owed_to.name });
    const props = { class: "button small", "aria-label": `${t("league-undo")}: ${text}` };
    const what = h("small", { class: "soft" }, `${amount([debt])} · ${dateTime(debt.at)}`);
    const takenAway = !debt.owed && h("small", null, t("league-no-longer-owed"));
    return h(
      "li",
      { class: "event-line" },
      h("span", null, text, what, takenAway, markedLine(debt)),
      debt.may_mark && button(t("league-undo"), () => mark(debt, false), props),
    );
  }

  return { element, refresh };
}

/** @param {Load} load */
async function everyOpenDebt(load) {
  const debts = [];
  for await (const debt of everyItem((after) => load({ after, limit: LARGEST_PAGE })))
    debts.push(debt);
  return debts;
}

/**
 * Groups debts of the same thing between the same two people, for one line each.
 * @param {Debt[]} debts
 */
function alike(debts) {
  /** @type {Map<string, Debt[]>} */
  const groups = new Map();
  for (const debt of debts) groups.set(kind(debt), [...(groups.get(kind(debt)) ?? []), debt]);
  return [...groups.values()];
}

/** @param {Debt} debt */
function kind({ owed_by, owed_to, forfeit }) {
  return [owed_by.player, owed_by.name, owed_to.player, owed_to.name, forfeit].join();
}

/** @param {Debt} debt */
function whoOwesWhom({ owed_by, owed_to }) {
  return t("league-owes", { debtor: owed_by.name, creditor: owed_to.name });
}

/**
 * Says who last ticked a debt off or undid that, and when. Returns null if nobody has.
 * @param {Debt} debt
 */
function markedLine({ paid, marked_by_name, marked_at }) {
  if (!marked_at) return null;
  const parts = [
    paid ? t("league-ticked-off") : t("league-undone"),
    marked_by_name,
    dateTime(marked_at),
  ];
  return h("small", { class: "soft" }, parts.filter(Boolean).join(" · "));
}

/** @param {Debt[]} debts */
function amount(debts) {
  const [{ forfeit }] = debts;
  return forfeit ? `${debts.length} × ${forfeit}` : t("league-beers", { count: debts.length });
}

/**
 * Draws tally marks, in which every fifth crosses the four before it.
 * @param {number} count
 */
function strokes(count) {
  const shown = Math.min(count, MOST_STROKES);
  const marks = Array.from({ length: shown }, (_, n) =>
    n % 5 === 4 ? `M${6 * n - 23} 14l23 -10` : `M${6 * n + 4} 2l-1 14`,
  );
  const size = { class: "beer-strokes", width: 6 * shown + 2, height: 18, "aria-hidden": true };
  return svg("svg", size, svg("path", { d: marks.join("") }));
}

/**
 * @param {string} title
 * @param {...HTMLElement} content
 */
function panel(title, ...content) {
  return h("section", { class: "panel stack", "aria-label": title }, h("h2", null, title), content);
}
