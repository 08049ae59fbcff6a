// The screen of the player's own debts, from every game and table.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { ignoreDoubleTaps } from "../shell/double-taps.js";
import { poll } from "../shell/polling.js";
import { signInLink } from "../shell/registration.js";
import { ledger } from "./ledger.js";

stylesheet("/web/host/host.css");

/** @type {import("../core/types.js").Screen} */
export default async function beerScreen({ signal }) {
  const you = session()?.id;
  const debtLists = ledger(
    (query) => api.get("/v1/debts", { query, signal }),
    [
      {
        title: t("league-owed-to-you"),
        holds: ({ creditor, owed_to }) => creditor.id === you || owed_to.player === you,
        describe: ({ owed_by }) => owed_by.name,
      },
      {
        title: t("league-you-owe"),
        holds: ({ debtor, owed_by }) => debtor.id === you || owed_by.player === you,
        describe: ({ owed_to }) => owed_to.name,
      },
    ],
  );
  if (you) {
    await debtLists.refresh();
    poll(debtLists.refresh, signal);
    ignoreDoubleTaps(signal);
  }
  const signIn = signInLink(t("league-sign-in-for-beer"));
  const content = h(
    "div",
    { class: "page event" },
    h(
      "header",
      { class: "event-title" },
      h("h1", null, t("league-ledger")),
      h("p", null, t("league-ledger-lead")),
    ),
    you ? debtLists.element : h("p", { class: "panel" }, signIn),
  );
  return { title: t("league-ledger"), content };
}
