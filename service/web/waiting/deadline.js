import { dateTime, t } from "../core/language.js";

/**
 * Says by when a table must play, and what happens if it does not.
 * @param {string | null | undefined} deadline
 * @param {boolean} online
 */
export function deadlineText(deadline, online) {
  if (!deadline) return "";
  const time = dateTime(deadline);
  return online ? t("waiting-deadline-online", { time }) : t("waiting-deadline-offline", { time });
}
