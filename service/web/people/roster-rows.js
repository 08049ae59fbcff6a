// The rows of a roster's preview, in groups, with those that need an answer first.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { search } from "../host/search.js";
import { button, select } from "../shell/controls.js";
import { NEW, soleCandidates } from "./roster-choices.js";

/** @import { Api } from "../core/types.js" */
/** @import { RosterChoices } from "./roster-choices.js" */

const GROUPS = /** @type {const} */ (["likely", "skipped", "new", "known", "entered"]);

/**
 * A row keeps its `group` when it is ticked, unticked or called a namesake, so that it stays under the finger.
 * @typedef {{
 *   row: number, text: string, group: (typeof GROUPS)[number],
 *   item?: Api["RosterRow"], skipped?: Api["SkippedRow"],
 * }} Row
 */

/**
 * @param {RosterChoices} choices
 * @param {(change: () => void) => unknown} choose Makes a change to the choices, if there is room.
 */
export function rosterRows(choices, choose) {
  /** @type {Map<number, Row>} */
  let rows = new Map();
  const groups = GROUPS.map(section);

  /** @param {Api["ImportedRoster"]} roster */
  function update({ items, skipped }) {
    /** @type {Row[]} */
    const fresh = [
      ...items.map((item) => {
        const group = item.status === "added" ? "entered" : item.status;
        const chosen = choices.ticks.has(item.row) || choices.namesakes.has(item.row);
        return { row: item.row, group, ...(chosen && rows.get(item.row)), text: item.name, item };
      }),
      ...skipped.map((x) => {
        const excluded = choices.ticks.has(x.row) && rows.get(x.row);
        return excluded || { ...x, group: /** @type {const} */ ("skipped"), skipped: x };
      }),
    ];
    rows = new Map(fresh.sort((a, b) => a.row - b.row).map((row) => [row.row, row]));
  }

  const isTicked = (/** @type {Row} */ { row, skipped }) => choices.ticks.get(row) ?? !skipped;
  const going = () => [...rows.values()].flatMap((row) => (isTicked(row) && row.item) || []);
  const doubtful = () => going().filter(({ status }) => status === "likely");

  /** @param {Row["group"]} group */
  function section(group) {
    const summary = h("summary");
    const list = h("ul", { class: "list" });
    const show = stableList(list, line);
    const finder = search(draw);
    const allAtOnce = h("div", { class: "row" });
    const props = { class: "roster-group", open: group !== "entered", hidden: true };
    const body = h("div", { class: "stack" }, allAtOnce, finder.box, list, finder.footer);
    const element = h("details", props, summary, body);

    function draw() {
      const own = [...rows.values()].filter((row) => row.group === group);
      element.hidden = !own.length;
      summary.textContent = t(`people-rows-${group}`, { count: own.length });
      if (group === "likely") fill(allAtOnce, own.length > 1 && answersForAll());
      const shown = finder.narrow(own, ({ text }) => [text]);
      show(
        shown.map((row) => ({
          ...row,
          ticked: isTicked(row),
          namesake: choices.namesakes.has(row.row),
          answer: row.item && choices.answerFor(row.item),
        })),
      );
    }
    return { element, draw };
  }

  /** Builds the buttons that answer for every row that has no answer yet. */
  function answersForAll() {
    const open = doubtful().filter((item) => !choices.answerFor(item));
    const sole = soleCandidates(doubtful());
    /**
     * @param {string} label
     * @param {(row: number) => string | undefined} answerOf
     */
    function all(label, answerOf) {
      function answer() {
        for (const { row } of open) choices.answers.set(row, answerOf(row) ?? "");
      }
      const props = { class: "button small", "data-key": label };
      return open.some(({ row }) => answerOf(row)) && button(label, () => choose(answer), props);
    }
    return [all(t("people-all-same"), (row) => sole.get(row)), all(t("people-all-new"), () => NEW)];
  }

  /** @param {Row & { ticked: boolean, namesake: boolean, answer?: string }} line */
  function line({ row, text, group, item, skipped, ticked, namesake, answer }) {
    const fixed = group === "entered" || (skipped?.can_be_included === false && !ticked);
    const props = { checked: ticked, disabled: fixed, "data-key": `tick-${row}` };
    const box = h("input", { type: "checkbox", ...props });
    box.addEventListener("change", () => {
      const wanted = box.checked;
      box.checked = ticked; // until the change is known to fit
      choose(() =>
        choices.ticks.has(row) ? choices.ticks.delete(row) : choices.ticks.set(row, wanted),
      );
    });
    const person = item?.person?.name;
    const notes = [
      t("people-row", { row }),
      item?.club,
      person && person !== text && t("people-means", { name: person }),
      namesake && t("people-someone-new"),
      skipped?.detail,
    ];
    const small = h("small", { class: "soft" }, notes.filter(Boolean).join(" · "));
    return h(
      "li",
      null,
      h("label", { class: "check" }, box, h("span", null, text, small)),
      ticked && (person || namesake) && namesakeSwitch(row, text, namesake),
      ticked && item?.status === "likely" && question(item, answer),
    );
  }

  /**
   * @param {number} row
   * @param {string} name
   * @param {boolean} pressed
   */
  function namesakeSwitch(row, name, pressed) {
    const label = t("people-other-person");
    const change = () => (pressed ? choices.namesakes.delete(row) : choices.namesakes.add(row));
    return button(label, () => choose(change), {
      class: "button small",
      "data-key": `namesake-${row}`,
      "aria-label": `${label}: ${name}`,
      "aria-pressed": pressed,
    });
  }

  /**
   * @param {Api["RosterRow"]} item
   * @param {string} [answer]
   */
  function question({ row, name, candidates = [] }, answer = "") {
    /** @type {[string, string][]} */
    const known = candidates.map(({ id, name }) => [id, t("people-means", { name })]);
    const asked = t("people-is-it", { names: candidates.map(({ name }) => name).join(" / ") });
    const control = select(
      { "aria-label": t("people-who-is", { name }), "data-key": `who-${row}` },
      [["", asked], ...known, [NEW, t("people-someone-new")]],
      answer,
    );
    control.addEventListener("change", () => {
      const wanted = control.value;
      control.value = answer; // until the change is known to fit
      choose(() => {
        // One person is on the list once, so another row that meant them is in doubt again.
        for (const [other, id] of choices.answers)
          if (id === wanted && id !== NEW) choices.answers.delete(other);
        choices.answers.set(row, wanted);
      });
    });
    return h("div", { class: answer ? "field" : "field unanswered" }, control);
  }

  function draw() {
    for (const group of groups) group.draw();
  }

  const sections = groups.map((group) => group.element);
  const props = { class: "stack", role: "group", "aria-label": t("people-preview") };
  return { element: h("div", props, sections), update, draw, going, doubtful };
}
