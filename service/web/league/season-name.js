import { t } from "../core/language.js";

/**
 * Names a season, and says so if it is not the league's present one.
 * @param {number} season
 * @param {{ season: number }} league
 */
export function seasonName(season, league) {
  return season < league.season ? t("undo-past-season", { season }) : t("host-season", { season });
}
