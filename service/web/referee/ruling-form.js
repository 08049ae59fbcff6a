// The form in which a referee rules on a dispute.

import { api, isRefused } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { quotation, rulingCard } from "../disputes/card.js";
import { fetchDisputes, rulingsOn } from "../disputes/following.js";
import { button, checkbox, dialog, field, form, select } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["NewRuling"]["verdict"]} Verdict */

/**
 * @param {Api["Dispute"]} dispute
 * @param {() => unknown} changed Once the form has closed, since it may have shown a colleague's ruling.
 */
export function rulingButton(dispute, changed) {
  const open = dispute.status === "open";
  const label = open ? t("referee-rule") : t("referee-rule-again");
  async function ask() {
    // The view is read second, so the form's places are never older than its `after`.
    const seen = { disputes: await fetchDisputes(dispute.game) };
    const view = await api.get("/v1/games/{game}", { path: { game: dispute.game } });
    const ruled = await dialog(label, (done) => rulingForm(dispute, view, seen, done));
    if (ruled) toast(t("referee-ruled"));
    await changed();
  }
  const style = open ? "button small primary" : "button small";
  return button(label, ask, { class: style, "data-key": `rule ${dispute.id}` });
}

/**
 * @param {Api["Dispute"]} dispute
 * @param {Api["View"]} view
 * @param {{ disputes: Api["Dispute"][] }} seen Those whose rulings the form shows.
 * @param {(ruled: Api["Dispute"]) => void} done
 */
function rulingForm(dispute, view, seen, done) {
  const { game, id } = dispute;
  const standing = view.ruling?.places ?? view.result?.places;
  const places = placeFields(view.seats, standing ?? []);
  const warning = h("p", { class: "refusal", hidden: true }, t("referee-void-ends"));
  const playing = view.status === "playing";
  const isLastOpen = seen.disputes.every((other) => other.id === id || other.status !== "open");
  const resume = checkbox(t("referee-resume-after"), { name: "resume", checked: isLastOpen });

  /** @param {Verdict} verdict */
  function choice(verdict) {
    const onchange = () => {
      places.hidden = verdict !== "amend";
      warning.hidden = verdict !== "void" || !playing;
      resume.hidden = verdict === "void";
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
      after: rulingsOn(seen.disputes).length,
    };
    const path = { game, dispute: id };
    try {
      const ruled = await api.post("/v1/games/{game}/disputes/{dispute}/rulings", { path, body });
      if (values.resume && verdict !== "void") await resumeIfPlaying(game);
      done(ruled);
    } catch (error) {
      if (isRefused(error, "stale")) await askAgain();
      throw error;
    }
  }

  /** Shows the colleague's ruling. It clears the verdict, so that a second tap overrules nobody. */
  async function askAgain() {
    seen.disputes = await fetchDisputes(game);
    showRulings();
    for (const radio of verdicts.querySelectorAll("input")) radio.checked = false;
    places.hidden = warning.hidden = true;
    soFar.scrollIntoView({ block: "nearest" });
  }

  function showRulings() {
    const names = view.seats.map(({ player }) => player.name);
    const items = rulingsOn(seen.disputes).map((each) => h("li", null, rulingCard(each, names)));
    soFar.hidden = !items.length;
    fill(soFar, h("h3", null, t("referee-rulings-so-far")), h("ul", { class: "list" }, items));
  }

  const soFar = h("section");
  const verdicts = h(
    "fieldset",
    { class: "choices" },
    h("legend", null, t("referee-verdict")),
    choice("dismiss"),
    standing && choice("amend"),
    choice("void"),
    playing && h("small", { class: "soft" }, t("referee-amend-later")),
  );
  const reason = h("textarea", { name: "reason", rows: 3, required: true, maxlength: 4000 });
  showRulings();
  return form(
    t("referee-submit"),
    submit,
    h("div", { class: "reminder" }, quotation(dispute.player.name, dispute.at, dispute.reason)),
    soFar,
    verdicts,
    warning,
    places,
    field(t("referee-reason"), reason, t("referee-reason-hint")),
    playing && (view.paused ? resume : h("small", { class: "soft" }, t("referee-heard-later"))),
  );
}

/**
 * Resumes a game, unless it has ended since the form opened.
 * @param {string} game
 */
async function resumeIfPlaying(game) {
  try {
    await api.post("/v1/games/{game}/resume", { path: { game }, body: {} });
  } catch (error) {
    if (!isRefused(error, "wrong_phase")) throw error;
  }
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
    { class: "choices", hidden: true },
    h("legend", null, t("referee-places")),
    seats.map(({ seat, player }) =>
      field(player.name, select({ name: `place-${seat}` }, options, standing[seat])),
    ),
  );
}
