// A game as this browser knows it: the latest view, and the events that led up to it.

import { api, Problem } from "../core/api.js";
import { t } from "../core/language.js";
import { follow } from "../core/stream.js";
import { toast } from "../shell/notices.js";
import { betweenTaps } from "./taps.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["Message"]["events"][number]} Event */
/** @typedef {"Play" | "Draw" | "Stand" | "Call" | "Accept" | "Challenge" | "Ready" | "StartClock" | "Resign"} CommandName */
/** @typedef {{ [Name in CommandName]: Omit<Api[Name], "after"> }[CommandName]} Command */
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
  /** @type {(newEvents: Event[]) => void} */
  #onChange = () => {};
  #signal;
  /** @type {{ after: number, hash?: string }} The last event received, from which a stream resumes. */
  #received;
  /** @type {Promise<unknown> | undefined} */
  #opened;

  /**
   * @param {Api["View"]} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.path = { game: view.id };
    this.#signal = signal;
    this.#received = { after: Math.max(0, view.seq - RECENT_EVENTS) };
  }

  /** @param {(newEvents: Event[]) => void} onChange Is told only of what happened since the last view. */
  async follow(onChange) {
    const [signal, inTurn] = [this.#signal, betweenTaps(this.#signal)];
    const options = { path: this.path, query: this.#received, signal };
    this.#onChange = onChange;
    let open = () => {};
    this.#opened = new Promise((resolve) => {
      open = () => resolve(null);
    });
    for (let lost = false; ; lost = true) {
      try {
        return await follow("/v1/games/{game}/stream", options, (message) => {
          const { status } = message.view;
          const goesOn = ["waiting", "playing"].includes(status) && !this.#unseats(message.view);
          const restart = lost || message.restart;
          lost = false;
          open();
          inTurn(() => this.#take({ ...message, restart }));
          return goesOn;
        });
      } catch (error) {
        if (!(error instanceof Problem && error.code === "stale")) throw error;
        Object.assign(this.#received, { after: 0, hash: undefined });
      } finally {
        open();
      }
    }
  }

  /**
   * Leaves the table once the stream is open, since a private table refuses it to one who left.
   */
  async leave() {
    await this.#opened;
    await api.post("/v1/games/{game}/leave", { path: this.path, body: {} });
  }

  /**
   * @param {Command} command
   * @param {number} [after] The view on which it was decided, if not the present one.
   */
  async send(command, after = this.view.seq) {
    const body = { ...command, after };
    const heldFor = this.view.round?.break ? 1000 * this.view.settings.break_seconds : 0;
    const reply = await api.post("/v1/games/{game}/commands", { path: this.path, body, heldFor });
    if (reply.events[0]?.seq === this.#received.after + 1) this.#take(reply);
  }

  /** @param {Api["Message"]} message From the stream or a command's reply, whichever is first. */
  #take({ events, view, restart }) {
    if (this.#signal.aborted || (view.seq <= this.#received.after && !restart)) return;
    if (restart) {
      if (this.recent.length) toast(t("play-moves-lost"), "bad");
      [this.recent, this.view, this.#received.after] = [[], view, 0];
    }
    const unseen = events.filter(({ seq }) => seq > this.#received.after);
    const newEvents = unseen.filter(({ seq }) => seq > this.view.seq);
    this.recent = [...this.recent, ...unseen].slice(-RECENT_EVENTS);
    Object.assign(this.#received, { after: view.seq, hash: this.recent.at(-1)?.hash });
    this.unseated = this.#unseats(view);
    if (view.seq >= this.view.seq) this.view = view;
    this.#onChange(newEvents);
  }

  /** @param {Api["View"]} next */
  #unseats(next) {
    const { you, seats, tournament, settings } = this.view;
    if (!you || next.you) return null;
    if (!seats[you.seat].ready && !tournament) return "left-out";
    return settings.public ? null : "unseated";
  }
}
