import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog, field, form, select } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["NewRuling"]["verdict"]} Verdict */
/** @typedef {Pick<Api["SeatView"], "seat" | "player">} Seat */
/** @typedef {Pick<Api["View"], "status" | "result" | "ruling"> & { seats: Seat[] }} Table */

/**
 * @param {Api["Dispute"]} dispute
 * @param {Table} view
 * @param {() => void} ruled
 */
export function rulingButton(dispute, view, ruled) {
  const open = dispute.status === "open";
  const label = open ? t("referee-rule") : t("referee-rule-again");
  async function ask() {
    if (!(await dialog(label, (done) => rulingForm(dispute, view, done)))) return;
    toast(t("referee-ruled"));
    ruled();
  }
  const style = open ? "button small primary" : "button small";
  return button(label, ask, { class: style, "data-key": `rule ${dispute.id}` });
}

/**
 * @param {Api["Dispute"]} dispute
 * @param {Table} view
 * @param {(ruled: Api["Dispute"]) => void} done
 */
function rulingForm({ game, id }, view, done) {
  const standing = view.ruling?.places ?? view.result?.places;
  const places = placeFields(view.seats, standing ?? []);
  const warning = h("p", { class: "refusal", hidden: true }, t("referee-void-ends"));

  /** @param {Verdict} verdict */
  function choice(verdict) {
    const onchange = () => {
      places.hidden = verdict !== "amend";
      warning.hidden = verdict !== "void" || view.status !== "playing";
    };
    return h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "verdict", value: verdict, required: true, onchange }),
      t(`referee-verdict-${verdict}`),
    );
  }

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const verdict = /** @type {Verdict} */ (values.verdict);
    const amended = view.seats.map(({ seat }) => Number(values[`place-${seat}`]));
    const body = { verdict, reason: values.reason, places: verdict === "amend" ? amended : null };
    const path = { game, dispute: id };
    done(await api.post("/v1/games/{game}/disputes/{dispute}/rulings", { path, body }));
  }

  const reason = h("textarea", { name: "reason", rows: 3, required: true, maxlength: 4000 });
  return form(
    t("referee-submit"),
    submit,
    h(
      "fieldset",
      { class: "ruling-part" },
      h("legend", null, t("referee-verdict")),
      choice("dismiss"),
      standing && choice("amend"),
      choice("void"),
    ),
    warning,
    places,
    field(t("referee-reason"), reason, t("referee-reason-hint")),
  );
}

/**
 * @param {readonly Seat[]} seats
 * @param {readonly number[]} standing
 */
function placeFields(seats, standing) {
  /** @type {[number, string][]} */
  const options = seats.map(({ seat }) => [seat + 1, `${seat + 1}.`]);
  return h(
    "fieldset",
    { class: "ruling-part", hidden: true },
    h("legend", null, t("referee-places")),
    seats.map(({ seat, player }) =>
      field(player.name, select({ name: `place-${seat}` }, options, standing[seat])),
    ),
  );
}
