// A game as this browser knows it: the latest view, and the events that led up to it.

import { api } from "../core/api.js";
import { t } from "../core/language.js";
import { toast } from "../shell/notices.js";
import { betweenTaps } from "./taps.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["Message"]["events"][number]} Event */
/** @typedef {import("../../client/types.js").Move} Command */
/** @typedef {{ element: HTMLElement, update(newEvents: Event[]): void }} Stage */

/** How many events to keep: enough to show, after a reload, the pile and who laid it. */
const RECENT_EVENTS = 60;

export class Following {
  /** @type {Event[]} */
  recent = [];
  /**
   * Set once a rematch has gone ahead without the player, or they have otherwise lost their seat at
   * a private table, and so may not see it.
   * @type {"left-out" | "unseated" | null}
   */
  unseated = null;
  #game;
  #signal;
  /** @type {Promise<unknown> | undefined} */
  #opened;
  /** @type {(newEvents: Event[]) => void} */
  #onChange = () => {};

  /**
   * @param {import("../../client/game.js").Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.view = game.view;
    this.path = { game: game.id };
    this.#game = game;
    this.#signal = signal;
  }

  /** @param {(newEvents: Event[]) => void} onChange Is told only of what happened since the last view. */
  async follow(onChange) {
    const [signal, inTurn] = [this.#signal, betweenTaps(this.#signal)];
    const after = Math.max(0, this.view.seq - RECENT_EVENTS);
    this.#onChange = onChange;
    let open = () => {};
    this.#opened = new Promise((resolve) => {
      open = () => resolve(null);
    });
    try {
      for await (const message of this.#game.follow({ after, plays: true, text: true, signal })) {
        const unseated = this.#unseats(message.view);
        open();
        inTurn(() => signal.aborted || onChange(this.#take(message)));
        if (unseated) return;
      }
    } finally {
      open();
    }
  }

  /** Fetches the view of a game that is over: its stream has ended, but a ruling may yet come. */
  async refresh() {
    const view = await api.get("/v1/games/{game}", { path: this.path, signal: this.#signal });
    if (view.seq !== this.view.seq) return;
    this.view = view;
    this.#onChange([]);
  }

  /**
   * Leaves the table once the stream is open, since a private table refuses it to one who left.
   */
  async leave() {
    await this.#opened;
    await this.#game.leave();
  }

  /**
   * @param {Command} command
   * @param {number} [after] The view on which it was decided, if not the present one.
   */
  async send(command, after = this.view.seq) {
    await this.#game.send(command, { after });
  }

  /**
   * Returns the events that are new since the last view.
   * @param {Api["Message"]} message
   */
  #take({ events, view, restart }) {
    if (restart) {
      if (this.recent.length) toast(t("play-moves-lost"), "bad");
      [this.recent, this.view] = [[], view];
    }
    const newEvents = events.filter(({ seq }) => seq > this.view.seq);
    this.recent = [...this.recent, ...events].slice(-RECENT_EVENTS);
    this.unseated = this.#unseats(view);
    if (view.seq >= this.view.seq) this.view = view;
    return newEvents;
  }

  /** @param {Api["View"]} next */
  #unseats(next) {
    const { you, seats, tournament, settings } = this.view;
    if (!you || next.you) return null;
    if (!seats[you.seat].ready && !tournament) return "left-out";
    return settings.public ? null : "unseated";
  }
}
