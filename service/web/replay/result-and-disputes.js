// The panels under a replay: the result, the disputes and their rulings.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { disputeCard } from "../referee/dispute.js";
import { rulingButton } from "../referee/ruling-form.js";
import { button, dialog, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { outcome } from "./outcome.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["View"]} view
 * @param {Api["GameRole"]} role
 * @param {Api["Ruling"][]} rulings Unlike the disputes, these are for everyone to read.
 * @param {(seq: number) => void} [seek]
 */
export async function resultAndDisputes(view, role, rulings, seek) {
  const game = view.id;
  const party = role.seat !== null || role.referee;
  const list = h("div");

  /** @param {number} seq */
  const pointer = (seq) =>
    seek
      ? button(t("replay-event", { event: seq }), () => seek(seq), { class: "link" })
      : t("replay-event", { event: seq });

  /** @param {Api["Dispute"]} dispute */
  const card = (dispute) =>
    disputeCard(
      dispute,
      pointer(dispute.event),
      role.referee
        ? rulingButton(dispute, reopen)
        : button(t("replay-add-statement"), () => addStatement(dispute).then(load), {
            class: "button small",
            "data-key": dispute.id,
          }),
    );

  async function load() {
    const { items } = await api.get("/v1/games/{game}/disputes", { path: { game } });
    const cards = items.map((dispute) => h("li", null, card(dispute)));
    fill(
      list,
      items.length
        ? h("ul", { class: "list" }, cards)
        : h("p", { class: "soft" }, t("replay-no-disputes")),
    );
  }

  /**
   * @param {number} event
   * @param {string} [description] What happened there.
   */
  async function dispute(event, description) {
    const opened = await dialog(t("replay-disputing", { event }), (done) => [
      description && h("p", { class: "soft replay-quote" }, description),
      form(
        t("replay-open-dispute"),
        ({ reason }) =>
          api
            .post("/v1/games/{game}/disputes", { path: { game }, body: { event, reason } })
            .then(done),
        prose(t("replay-reason"), "reason"),
      ),
    ]);
    if (!opened) return;
    toast(t("replay-dispute-opened"));
    await load();
    list.scrollIntoView({ block: "end" });
  }

  if (party) await load();
  const element = h(
    "div",
    { class: "columns" },
    (role.over || rulings.length > 0) && outcome(view, rulings, pointer),
    party && h("section", { class: "panel stack" }, h("h2", null, t("replay-disputes")), list),
  );
  return { element, dispute };
}

/** @param {Api["Dispute"]} dispute */
function addStatement({ game, id }) {
  const path = { game, dispute: id };
  return dialog(t("replay-add-statement"), (done) =>
    form(
      t("replay-send"),
      ({ text }) =>
        api
          .post("/v1/games/{game}/disputes/{dispute}/statements", { path, body: { text } })
          .then(done),
      prose(t("replay-statement"), "text"),
    ),
  );
}

/**
 * @param {string} label
 * @param {string} name
 */
function prose(label, name) {
  return field(
    label,
    h("textarea", { name, rows: 4, required: true, maxlength: 4000 }),
    t("replay-readers"),
  );
}
