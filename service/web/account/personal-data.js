import { api, download } from "../core/api.js";
import { h } from "../core/dom.js";
import { reopen } from "../core/router.js";
import { setSession } from "../core/session.js";
import { button, confirmed } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { w } from "./words.js";

export function personalData() {
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, w.yourData),
    h("p", { class: "soft" }, w.dataHint),
    h(
      "div",
      { class: "row" },
      button(w.export, () => download("/v1/players/me/export", {}, "fero-account.json")),
      button(w.erase, erase, { class: "button danger" }),
    ),
  );
}

async function erase() {
  if (!(await confirmed(w.reallyErase, w.erase))) return;
  await api.delete("/v1/players/me");
  setSession(null);
  toast(w.erased);
  reopen();
}
