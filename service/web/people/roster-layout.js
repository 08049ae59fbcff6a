// The fields that say how to read a roster: its sheet, its columns and its encoding.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { field, select } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { Layout } from "./roster-choices.js" */

const ENCODINGS = ["utf-8", "windows-1250", "iso-8859-2", "cp852", "windows-1252", "utf-16"];
const NO_CLUB = "0";

/** @param {() => unknown} changed */
export function layoutFields(changed) {
  const fields = h("div", { class: "stack" });
  const summary = h("summary", null, t("people-layout"));
  const element = h("details", { hidden: true }, summary, fields);
  /** @type {Layout & { charset?: string }} */
  let chosen = {};

  /**
   * @param {string} label
   * @param {[string | number, string][]} options
   * @param {string | number | null | undefined} value
   * @param {(value: string) => typeof chosen} choose
   */
  function choice(label, options, value, choose) {
    const control = select({ "data-key": label }, options, value ?? "");
    control.addEventListener("change", () => {
      chosen = choose(control.value);
      changed();
    });
    return field(label, control);
  }

  /**
   * Shows what a preview has found, or what a refusal offers to choose from.
   * @param {Partial<Api["ImportedRoster"]>} found
   */
  function show({ sheets = [], sheet, all_columns: all = [], name_columns, club_column }) {
    const names = name_columns?.map(String) ?? chosen.column ?? [];
    const [first, second] = names;
    /** @type {[string, string][]} */
    const columns = all.map(({ number, header, samples }) => [
      String(number),
      `${header ?? t("people-column", { number })}: ${samples.join(", ")}`,
    ]);
    /** @returns {[string, string][]} */
    const unset = (/** @type {unknown} */ value) => (value ? [] : [["", t("people-choose")]]);
    const others = columns.filter(([number]) => number !== first);
    fill(
      fields,
      sheets.length > 1 &&
        choice(
          t("people-sheet"),
          [...unset(sheet), ...sheets.map((x) => /** @type {[string, string]} */ ([x, x]))],
          sheet,
          (value) => ({ sheet: value }),
        ),
      (columns.length > 1 || (columns.length > 0 && !first)) &&
        choice(t("people-name-column"), [...unset(first), ...columns], first, (value) => ({
          ...chosen,
          column: [value],
        })),
      first &&
        others.length > 0 && [
          choice(t("people-second-column"), [["", t("people-none")], ...others], second, (x) => ({
            ...chosen,
            column: x ? [first, x] : [first],
          })),
          choice(
            t("people-club-column"),
            [[NO_CLUB, t("people-none")], ...others.filter(([number]) => !names.includes(number))],
            club_column ? String(club_column) : NO_CLUB,
            (club) => ({ ...chosen, column: names, club }),
          ),
        ],
      !sheets.length &&
        choice(
          t("people-encoding"),
          [
            ["", t("people-automatic")],
            ...ENCODINGS.map((x) => /** @type {[string, string]} */ ([x, x.toUpperCase()])),
          ],
          chosen.charset,
          (charset) => ({ ...chosen, charset }),
        ),
    );
    element.hidden = !fields.children.length;
  }

  function reset() {
    chosen = {};
    element.hidden = true;
    element.open = false;
  }

  return { element, show, reset, chosen: () => chosen };
}
