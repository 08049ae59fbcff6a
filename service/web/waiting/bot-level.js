// The field that chooses how well house bots play.

import { t } from "../core/language.js";
import { field, select } from "../shell/controls.js";

const LEVELS = /** @type {const} */ (["beginner", "regular", "expert"]);

export function botLevelField() {
  const levels = select(
    {},
    LEVELS.map((level) => [level, t(`table-level-${level}`)]),
    "regular",
  );
  return {
    element: field(t("waiting-bot-level"), levels),
    chosen: () => LEVELS[levels.selectedIndex],
  };
}
