// A list of names from a file or the clipboard. Nobody is entered until the preview has been seen.

import { isRefused, Problem, queryString } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { button, dialog, field } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { explain } from "../shell/problems.js";
import { RosterChoices } from "./roster-choices.js";
import { layoutFields } from "./roster-layout.js";
import { rosterRows } from "./roster-rows.js";

/** @import { Destination } from "./records.js" */

const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

/** @param {Destination} destination */
export async function importRoster({ records, known, changed }) {
  // In a league's tournament, a row's candidates are members.
  const present = new Set(
    (await known()).flatMap((x) => (x.absent ? [] : ("member" in x && x.member) || x.id)),
  );
  const file = h("input", { type: "file", accept: ACCEPTED });
  const pasted = h("textarea", { rows: 3 });
  const pasteField = field(t("people-roster-pasted"), pasted);
  const layout = layoutFields(read);
  const preview = h("div");
  const status = h("p", { role: "status" });
  const refusal = h("div", { class: "refusal", role: "alert" });
  const submit = button(t("people-preview"), () => proceed().catch(refuse), {
    class: "button primary",
  });
  /** @type {ReturnType<typeof startReading> | null} */
  let reading = null;
  /** @type {File | null} A copy, so that what is imported is what was previewed. */
  let copy = null;
  let close = () => {};

  /** Starts on the file as it is now to be read. Once rows are `shown`, they may be `current`. */
  function startReading() {
    const { charset, ...where } = layout.chosen();
    const type = charset ? `text/plain; charset=${charset}` : "";
    const body = new Blob([copy ?? pasted.value], { type });
    const choices = new RosterChoices(where);
    return { body, choices, rows: rosterRows(choices, choose), shown: false, current: false };
  }

  function read() {
    forget();
    reading = startReading();
    fill(preview, reading.rows.element);
    return refresh();
  }

  function forget() {
    reading = null;
    fill(preview);
    fill(refusal);
    draw();
  }

  const refresh = oneAtATime(async () => {
    const asked = reading;
    if (!asked) return;
    asked.current = false;
    status.textContent = t("people-reading");
    try {
      const query = asked.choices.previewQuery();
      const roster = await records.roster(asked.body, { ...query, preview: true });
      const overtaken = queryString(query) !== queryString(asked.choices.previewQuery());
      if (asked !== reading || overtaken) return;
      layout.show(roster);
      asked.rows.update(roster);
      asked.shown = asked.current = true;
    } catch (error) {
      if (asked === reading) refuse(error);
    }
    draw();
  });

  /**
   * Changes the choices, unless the import's URL could then not hold them.
   * @param {() => void} change
   */
  function choose(change) {
    if (!reading) return;
    const { choices, rows } = reading;
    const { ticks, answers, namesakes } = choices;
    const before = {
      ticks: new Map(ticks),
      answers: new Map(answers),
      namesakes: new Set(namesakes),
    };
    const previewed = queryString(choices.previewQuery());
    change();
    const fits = choices.importQuery(rows.doubtful());
    if (!fits) Object.assign(choices, before);
    fill(refusal, !fits && t("people-too-many-choices"));
    draw();
    // A row that comes, goes or becomes someone else can change whom the other rows mean.
    if (queryString(choices.previewQuery()) !== previewed) refresh();
  }

  function unanswered() {
    return reading?.rows.doubtful().filter((item) => !reading?.choices.answerFor(item)) ?? [];
  }

  function draw() {
    reading?.rows.draw();
    const going = reading?.rows.going() ?? [];
    const { length: count } = going.filter(
      (item) => item.status !== "entered" && !present.has(reading?.choices.answerFor(item) ?? ""),
    );
    const onlyClubs = !count && going.some(({ club }) => club);
    const [open, shown] = [unanswered().length, Boolean(reading?.shown)];
    pasteField.hidden = Boolean(copy);
    status.textContent = open ? t("people-unanswered", { count: open }) : "";
    if (!shown) submit.textContent = t("people-preview");
    else submit.textContent = onlyClubs ? t("people-save-clubs") : t("people-import", { count });
    submit.disabled = shown && !count && !onlyClubs;
  }

  /** @param {unknown} error */
  function refuse(error) {
    const { code, params = {} } = error instanceof Problem ? error : { code: null };
    const row = Number(params.row);
    if (code === "bad_roster") {
      layout.show(params);
      layout.element.open = true;
    }
    const leaveOut = () => choose(() => reading?.choices.ticks.set(row, false));
    fill(
      refusal,
      h("p", null, (code === "bad_roster" && question(params.reason)) || explain(error)),
      code === "not_eligible" && row > 0 && button(t("people-leave-out", { row }), leaveOut),
    );
    if (code === "bad_roster") layout.element.scrollIntoView({ block: "nearest" });
  }

  async function proceed() {
    fill(refusal);
    if (!copy && !pasted.value.trim()) return fill(refusal, t("people-roster-missing"));
    if (!reading) return read();
    const { shown } = reading;
    if (!reading.current) await refresh();
    if (!shown || !reading?.current) return;
    if (unanswered().length) return showUnanswered();
    const query = reading.choices.importQuery(reading.rows.doubtful());
    if (!query) return fill(refusal, t("people-too-many-choices"));
    status.textContent = t("people-adding");
    try {
      const { items } = await records.roster(reading.body, query);
      const count = items.filter((item) => item.status === "added").length;
      if (count) toast(t("host-added", { name: t("host-players", { count }) }));
      close();
    } catch (error) {
      draw();
      if (!isRefused(error, "duplicate_name")) throw error;
      await refresh(); // someone has been added or renamed since the preview
      if (!unanswered().length) throw error;
      showUnanswered();
    }
  }

  function showUnanswered() {
    const control = preview.querySelector(".unanswered select");
    control?.closest("details")?.setAttribute("open", "");
    if (control instanceof HTMLElement) control.focus();
    (control ?? preview).scrollIntoView({ block: control ? "center" : "start" });
  }

  // Emptied, so that choosing the same file again, once it is corrected, counts as a change.
  file.addEventListener("click", () => (file.value = ""));
  file.addEventListener("cancel", () => {
    const kept = new DataTransfer();
    if (copy) kept.items.add(copy);
    file.files = kept.files;
  });
  file.addEventListener("change", () => readFile().catch(refuse));
  pasted.addEventListener("input", () => {
    layout.reset();
    forget();
  });

  async function readFile() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    copy = new File([await chosen.arrayBuffer()], chosen.name);
    layout.reset();
    await read();
  }

  await dialog(t("people-import-roster"), (done) => {
    close = () => done();
    const footer = h("div", { class: "stack roster-footer" }, status, refusal, submit);
    const source = [field(t("people-roster-file"), file), pasteField];
    return h("div", { class: "stack roster" }, source, layout.element, preview, footer);
  });
  reading = null;
  await changed();
}

/**
 * Words the refusals that the fields above can settle. The server's words name query parameters.
 * @param {unknown} reason
 */
function question(reason) {
  if (reason === "several_sheets") return t("people-which-sheet");
  const columns = ["unclear_column", "several_columns", "empty_column", "no_such_header"];
  if (columns.includes(String(reason))) return t("people-which-column");
  if (reason === "unclear_charset") return t("people-unclear-encoding");
  return reason === "wrong_charset" && t("people-which-encoding");
}
