// How far this browser has got with the lesson, and which of a player's games are lessons.

import { storage } from "../core/storage.js";

/** @typedef {"new" | "begun" | "done"} Progress */

const KEY = "fero.lesson";

/** The `external_id` of a guided game, by which it is found again on any device. */
export const LESSON = "fero.lesson";

/** @returns {Progress} */
export function progress() {
  const kept = storage.get(KEY);
  return kept === "begun" || kept === "done" ? kept : "new";
}

/** @param {Progress} reached */
export function setProgress(reached) {
  storage.set(KEY, reached);
}
