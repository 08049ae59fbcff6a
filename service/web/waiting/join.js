// The screen that an invite link opens. A player who has a name is seated at once, unless there are
// house rules to read first. A tournament's table is only opened: checking in takes a tap there.

import { api, client, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { banner } from "../home/banner.js";
import { houseRules } from "../rules/house-rules.js";
import { form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { nameField, register } from "../shell/registration.js";
import { goToTable } from "./seating.js";

/** @import { Screen } from "../core/types.js" */

/** @type {Screen} */
export default async function screen({ params: { game }, query, signal }) {
  const invite = query.get("invite");
  const asked = { path: { game }, query: invite ? { invite } : {}, signal };
  const view = await api.get("/v1/games/{game}", asked).catch(() => null);
  const rules = view?.status === "waiting" && !view.you && houseRules(view.rules, view.settings);

  async function sitDown() {
    try {
      await goToTable(client().join(game, invite), { replace: true });
    } catch (error) {
      // Only a private table has an invite. At a public one, those who come too late can watch.
      const late = error instanceof Problem && ["wrong_phase", "table_full"].includes(error.code);
      if (!late || invite) throw error;
      toast(t("waiting-too-late"));
      go(`/game/${game}`, { replace: true });
    }
  }

  if (view?.tournament || (session() && !rules)) {
    if (view?.tournament) go(`/game/${game}`, { replace: true });
    else await sitDown();
    return { title: t("play-game"), content: h("div") };
  }

  const arrive = async (/** @type {Record<string, string>} */ { name }) => {
    if (!session()) await register(name);
    await sitDown();
  };
  const panel = h(
    "section",
    { class: "panel stack" },
    rules && [h("h2", null, t("rules-house")), rules],
    form(t("waiting-sit-down"), arrive, !session() && nameField()),
    !session() &&
      h(
        "a",
        { href: `#/account?next=${encodeURIComponent(location.hash.slice(1))}` },
        t("shell-have-login"),
      ),
  );
  return {
    title: t("waiting-sit-down"),
    content: h("div", { class: "page narrow" }, banner(t("waiting-seat-kept")), panel),
  };
}
