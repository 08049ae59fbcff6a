// A list of names from a file or the clipboard. Nobody is entered until the preview has been seen.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { dialog, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @param {import("./following.js").FollowedTournament} followed */
export function importRoster({ path }) {
  /** @type {{ body: Blob, column?: string } | null} */
  let previewed = null;
  let edits = 0;

  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const pasted = h("textarea", { rows: 3 });
  const column = h("input", { maxlength: 100, placeholder: t("tournament-column-automatic") });
  const summary = h("p", { role: "status" });
  const preview = h("div");

  /**
   * @param {{ body: Blob, column?: string }} roster
   * @param {boolean} preview
   */
  const send = ({ body, column }, preview) =>
    api.post("/v1/tournaments/{tournament}/roster", {
      path,
      body,
      query: { preview, column: column ? [column] : undefined },
    });

  async function showPreview() {
    const body = file.files?.[0] ?? new Blob([pasted.value]);
    const roster = { body, column: column.value.trim() || undefined };
    const asked = edits;
    const { items, columns, encoding } = await send(roster, true);
    if (asked !== edits) return;
    previewed = roster;
    const read = { count: items.length, encoding };
    const header = columns.join(" + ");
    summary.textContent = header
      ? t("tournament-roster-read-under", { ...read, column: header })
      : t("tournament-roster-read", read);
    const lines = items.map(({ row, name }) => h("li", { value: row }, name));
    fill(
      preview,
      h("ol", { class: "roster", tabindex: 0, "aria-label": t("tournament-preview") }, lines),
    );
    submit.textContent = t("tournament-import-them");
    submit.scrollIntoView({ block: "nearest" });
  }

  function clearPreview() {
    edits += 1;
    previewed = null;
    summary.textContent = "";
    fill(preview);
    submit.textContent = t("tournament-preview");
    pasted.required = !file.value;
  }

  async function proceed() {
    if (!previewed) return showPreview();
    const { items } = await send(previewed, false);
    toast(t("host-added", { name: t("host-players", { count: items.length }) }));
    close();
  }

  let close = () => {};
  const steps = form(
    t("tournament-preview"),
    proceed,
    field(t("tournament-roster-file"), file),
    field(t("tournament-roster-pasted"), pasted),
    field(t("tournament-column"), column, t("tournament-column-hint")),
    summary,
    preview,
  );
  const submit = /** @type {HTMLButtonElement} */ (steps.lastElementChild);
  pasted.addEventListener("input", () => (file.value = ""));
  steps.addEventListener("input", clearPreview);
  file.addEventListener("change", () => file.value && steps.requestSubmit());
  clearPreview();
  return dialog(t("tournament-import-roster"), (done) => {
    close = () => done();
    return steps;
  });
}
