// For each view on standard input, prints what the web client would offer for many selections.
// hint_trial.py runs it. The first line holds the pack.

import { createInterface } from "node:readline";
import { moment } from "../../service/web/moves/moment.js";
import { offers, toggled } from "../../service/web/moves/offers.js";
import { Pack } from "../../service/web/play/pack.js";

let pack;
for await (const line of createInterface({ input: process.stdin })) {
  if (pack) console.log(JSON.stringify([true, false].map((hints) => offered(line, hints))));
  else pack = new Pack(JSON.parse(line));
}

function offered(line, hints) {
  const { view, selections } = JSON.parse(line);
  const position = { view, you: view.you, pack, hints };
  const screens = selections.map((selection) => {
    const screen = offers(position, selection);
    const unchosen = screen.fit?.filter((card) => !selection.includes(card)) ?? [];
    const tapped = unchosen.map((card) => offers(position, toggled(position, selection, card)));
    return { selection, ...screen, tapped: tapped.map(({ call, main }) => ({ call, main })) };
  });
  return { hints, moment: moment(view, pack, hints), screens };
}
