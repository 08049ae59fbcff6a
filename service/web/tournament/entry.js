// Whether a link to a tournament lets anyone in.

import { t } from "../core/language.js";

/**
 * Says why a newcomer cannot enter, or returns null if they can.
 * @param {import("../core/types.js").Api["TournamentDetails"]} tournament
 * @param {string | null} invite The one in their link.
 */
export function whyClosed({ status, signup, format, division, full }, invite) {
  if (status === "finished") return t("tournament-entry-over");
  if (signup === "invited" && !invite)
    return division ? t("tournament-for-division", { division }) : t("tournament-by-invitation");
  if (format === "knockout" && status === "running") return t("tournament-knockout-begun");
  return full ? t("tournament-full") : null;
}
