// The dialogs in which a player opens a dispute, or gives their side of one.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { dialog, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ seq: number, text?: string }} Moment */

stylesheet("/web/disputes/disputes.css");

/**
 * Asks what is wrong, and opens a dispute. Resolves with it, unless the player thinks again.
 * @param {Api["View"]} view
 * @param {Moment[]} moments What can be disputed, latest first. The first is chosen.
 * @returns {Promise<Api["Dispute"] | undefined>}
 */
export async function openDispute(view, moments) {
  const path = { game: view.id };
  const { has_referee } = await api.get("/v1/games/{game}/role", { path });
  const referees = view.tournament ? "staff" : "operators";
  return dialog(t("disputes-ask"), (done) => {
    /** @param {Record<string, string>} values */
    async function send({ event, reason }) {
      const body = { event: Number(event), reason };
      done(await api.post("/v1/games/{game}/disputes", { path, body }));
      toast(has_referee ? t("disputes-sent") : t("disputes-kept"));
    }
    const hint = [has_referee ? t(`disputes-to-${referees}`) : "", readers(view)].join(" ");
    return form(
      t("disputes-open"),
      send,
      !has_referee && h("p", { class: "no-referee" }, t(`disputes-no-${referees}`)),
      momentPicker(moments),
      prose(t("disputes-reason"), "reason", hint),
    );
  });
}

/**
 * @param {Api["View"]} view
 * @param {Api["Dispute"]} dispute
 */
export function addStatement(view, { game, id }) {
  const path = { game, dispute: id };
  return dialog(t("disputes-add-statement"), (done) =>
    form(
      t("disputes-send"),
      ({ text }) =>
        api
          .post("/v1/games/{game}/disputes/{dispute}/statements", { path, body: { text } })
          .then(done),
      prose(t("disputes-statement"), "text", `${t("disputes-to-referee")} ${readers(view)}`),
    ),
  );
}

/**
 * Says when the other players can read what is written now.
 * @param {Api["View"]} view
 */
function readers({ status, paused }) {
  return status === "playing" && !paused ? t("disputes-read-later") : t("disputes-read-now");
}

/** @param {Moment[]} moments */
function momentPicker(moments) {
  const [latest, ...earlier] = moments.map(({ seq, text }, index) =>
    h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "event", value: seq, checked: index === 0 }),
      text,
    ),
  );
  return h(
    "fieldset",
    { class: "choices" },
    h("legend", null, t("disputes-moment")),
    latest,
    earlier.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("disputes-earlier")),
        h("div", { class: "earlier" }, earlier),
      ),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} hint
 */
function prose(label, name, hint) {
  return field(label, h("textarea", { name, rows: 3, required: true, maxlength: 4000 }), hint);
}
