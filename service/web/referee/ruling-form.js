import { api, Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog, field, form, select } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { rulingItem } from "./dispute.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["NewRuling"]["verdict"]} Verdict */

/**
 * @param {Api["Dispute"]} dispute
 * @param {() => void} changed After a ruling, even if it was a colleague's.
 */
export function rulingButton(dispute, changed) {
  const open = dispute.status === "open";
  const label = open ? t("referee-rule") : t("referee-rule-again");
  async function ask() {
    // The view is read second, so the form's places are never older than its `after`.
    const seen = { rulings: await rulingsOn(dispute.game) };
    const view = await api.get("/v1/games/{game}", { path: { game: dispute.game } });
    const ruled = await dialog(label, (done) => rulingForm(dispute, view, seen, done));
    if (ruled) toast(t("referee-ruled"));
    const own = seen.rulings.filter((ruling) => ruling.dispute === dispute.id);
    if (ruled || own.length !== dispute.rulings.length) changed();
  }
  const style = open ? "button small primary" : "button small";
  return button(label, ask, { class: style, "data-key": `rule ${dispute.id}` });
}

/**
 * Fetches the rulings on all of a game's disputes, oldest first.
 * @param {string} game
 */
async function rulingsOn(game) {
  const { items } = await api.get("/v1/games/{game}/disputes", { path: { game } });
  return items
    .flatMap(({ rulings }) => rulings)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/**
 * @param {Api["Dispute"]} dispute
 * @param {Api["View"]} view
 * @param {{ rulings: Api["Ruling"][] }} seen Those that the form shows, which it keeps up to date.
 * @param {(ruled: Api["Dispute"]) => void} done
 */
function rulingForm({ game, id }, view, seen, done) {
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
    const body = {
      verdict,
      reason: values.reason,
      places: verdict === "amend" ? amended : null,
      after: seen.rulings.length,
    };
    const path = { game, dispute: id };
    try {
      done(await api.post("/v1/games/{game}/disputes/{dispute}/rulings", { path, body }));
    } catch (error) {
      if (error instanceof Problem && error.code === "stale") await askAgain();
      throw error;
    }
  }

  /** Shows the colleague's ruling. It clears the verdict, so that a second tap overrules nobody. */
  async function askAgain() {
    seen.rulings = await rulingsOn(game);
    showRulings();
    for (const radio of verdicts.querySelectorAll("input")) radio.checked = false;
    places.hidden = warning.hidden = true;
    soFar.scrollIntoView({ block: "nearest" });
  }

  function showRulings() {
    const items = seen.rulings.map((ruling) => rulingItem(ruling, view));
    soFar.hidden = !items.length;
    fill(soFar, h("h3", null, t("referee-rulings-so-far")), h("ul", { class: "list" }, items));
  }

  const soFar = h("section");
  const verdicts = h(
    "fieldset",
    { class: "ruling-part" },
    h("legend", null, t("referee-verdict")),
    choice("dismiss"),
    standing && choice("amend"),
    choice("void"),
  );
  const reason = h("textarea", { name: "reason", rows: 3, required: true, maxlength: 4000 });
  showRulings();
  return form(
    t("referee-submit"),
    submit,
    soFar,
    verdicts,
    warning,
    places,
    field(t("referee-reason"), reason, t("referee-reason-hint")),
  );
}

/**
 * @param {readonly Api["SeatView"][]} seats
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
