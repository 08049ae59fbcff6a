// The field that chooses how well house bots play. It remembers the choice.

import { t } from "../core/language.js";
import { storage } from "../core/storage.js";
import { field, select } from "../shell/controls.js";

const KEY = "fero.bot-level";
const LEVELS = /** @type {const} */ (["beginner", "regular", "expert"]);

/** @param {(typeof LEVELS)[number]} level */
export function rememberBotLevel(level) {
  storage.set(KEY, level);
}

export function botLevelField() {
  const levels = select(
    { onchange: () => rememberBotLevel(chosen()) },
    LEVELS.map((level) => [level, t(`waiting-level-${level}`)]),
    LEVELS.find((level) => level === storage.get(KEY)) ?? "regular",
  );
  const chosen = () => LEVELS[levels.selectedIndex];
  return { element: field(t("waiting-bot-level"), levels), chosen };
}
