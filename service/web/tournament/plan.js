// What was decided about a tournament, and changing it.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { numberField, roundsField, titleField } from "../host/plan-fields.js";
import { w as shared } from "../host/words.js";
import { button, checkbox, confirmed, dialog, form } from "../shell/controls.js";
import { cancelRound } from "./reseating.js";
import { w } from "./words.js";

/** @import { Live } from "./live.js" */

/** @param {Live} live */
export function plan(live) {
  const facts = h("dl", { class: "plan" });
  const change = button(w.changePlan, () => changePlan(live));
  const cancel = button(w.cancelRound, () => cancelRound(live));
  const end = button(w.finish, () => finish(live), { class: "button danger" });
  const actions = h("div", { class: "row", hidden: true }, change, cancel, end);

  function refresh() {
    const t = live.tournament;
    const online = t.venue === "online";
    const lines = [
      [shared.format, shared.formats[t.format]],
      [shared.rounds, t.rounds && (t.final ? w.andFinal(t.rounds) : t.rounds)],
      [shared.venue, shared.venues[t.venue]],
      [shared.tableSize, t.table_size],
      [shared.forfeit, t.forfeit ?? shared.aBeer],
      [w.entry, t.signup === "invited" ? shared.invited : w.openToAll],
      [shared.mode, online && shared.modes[t.mode]],
      [shared.turnSeconds, online && (t.turn_seconds ?? shared.noLimit)],
      [shared.roundMinutes, online && t.round_seconds && Math.ceil(t.round_seconds / 60)],
    ].filter(([, value]) => value);
    fill(
      facts,
      lines.map(([term, value]) => [h("dt", { class: "soft" }, term), h("dd", null, value)]),
    );
    actions.hidden = t.you.role !== "organiser";
    cancel.hidden = t.status !== "running";
    end.hidden = t.status === "finished" || Boolean(t.seated_rounds.at(-1)?.pending);
  }

  const element = h("section", { class: "panel stack" }, h("h2", null, w.plan), facts, actions);
  return { element, refresh };
}

/** @param {Live} live */
function changePlan({ path, tournament: t }) {
  /** @param {Record<string, string>} values */
  const save = (values) =>
    api.patch("/v1/tournaments/{tournament}", {
      path,
      body: {
        name: values.name,
        cap: Number(values.cap),
        signup: "invited" in values ? "invited" : "open",
        auto_advance: "auto_advance" in values,
        ...(t.rounds !== null && { rounds: Number(values.rounds), final: "final" in values }),
      },
    });
  return dialog(w.changePlan, (done) =>
    form(
      w.save,
      (values) => save(values).then(done),
      titleField(t.name),
      t.rounds !== null && roundsField(t.rounds),
      numberField(shared.cap, "cap", { min: 3, value: t.cap, required: true }),
      t.rounds !== null && checkbox(shared.final, { name: "final", checked: t.final }),
      checkbox(shared.autoAdvance, { name: "auto_advance", checked: t.auto_advance }),
      checkbox(shared.invited, { name: "invited", checked: t.signup === "invited" }),
    ),
  );
}

/** @param {Live} live */
async function finish({ path }) {
  if (await confirmed(w.reallyFinish, w.finish))
    await api.post("/v1/tournaments/{tournament}/finish", { path, body: {} });
}
