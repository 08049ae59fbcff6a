// The table's sounds, which are synthesised, and its vibrations. One switch silences both.

import { storage } from "../core/storage.js";

/** @import { Event } from "./following.js" */

const KEY = "fero.sound";
const VOLUME = 0.16;

/**
 * Each has `notes` to chime, as a pitch in hertz and a delay in seconds; the delays of `flicks` of a
 * card; and a `buzz`, as milliseconds on and off.
 * @satisfies {Record<string, Sound>}
 * @typedef {{ notes?: number[][], flicks?: number[], buzz?: number[] }} Sound
 */
// biome-ignore format: one sound a line
const SOUNDS = {
  turn: { notes: [[659, 0.15], [880, 0.27]], buzz: [60] },
  hurry: { notes: [[880, 0], [880, 0.16], [880, 0.32]], buzz: [40, 80, 40] },
  card: { flicks: [0] },
  deal: { flicks: [0, 0.07, 0.14, 0.21, 0.28] },
  call: { notes: [[1175, 0]] },
  caught: { notes: [[392, 0], [311, 0.14], [233, 0.28]], buzz: [90, 60, 90] },
  win: { notes: [[523, 0], [659, 0.12], [784, 0.24], [1047, 0.4], [784, 0.4]], buzz: [50, 50, 50, 50, 160] },
};

/** @type {Partial<Record<Event["type"], keyof typeof SOUNDS>>} */
const HEARD = {
  cards_played: "card",
  cards_drawn: "card",
  round_dealt: "deal",
  hands_passed: "deal",
  last_card_called: "call",
};

/** @type {AudioContext | undefined} A browser allows it, and vibration, only after a tap. */
let audio;

/** Listens on every screen, so that a first turn is heard by someone who has only waited for it. */
export function wakeSoundOnTaps() {
  // On iOS a drag, or a tap on the baize, ends in no click.
  for (const gesture of ["click", "touchend", "keydown"])
    addEventListener(gesture, unlock, { capture: true });
}

export function wantsSound() {
  return storage.get(KEY) !== "off";
}

/** @param {boolean} on */
export function setSound(on) {
  storage.set(KEY, on ? "on" : "off");
  unlock();
  sound("call");
}

/**
 * Plays a sound and its vibration, unless they are switched off.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (!audio || !wantsSound()) return;
  /** @type {Sound} */
  const { notes = [], flicks = [], buzz } = SOUNDS[name];
  if (buzz) navigator.vibrate?.(buzz);
  // What is given to a suspended context would all sound at once when it resumes.
  if (audio.state !== "running") return;
  for (const [pitch, delay] of notes) chime(audio, pitch, audio.currentTime + delay);
  for (const delay of flicks) flick(audio, audio.currentTime + delay);
}

/**
 * Plays the sound of each kind of thing that has just happened, once.
 * @param {Event[]} events
 */
export function soundEvents(events) {
  const names = events.map((event) =>
    event.type === "challenge_made" && event.fault ? "caught" : HEARD[event.type],
  );
  for (const name of new Set(names)) if (name) sound(name);
}

/** Starts the audio at a tap. iOS suspends it again after a call or a spell in the background. */
function unlock() {
  if (!wantsSound() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} audio
 * @param {number} pitch
 * @param {number} at
 */
function chime(audio, pitch, at) {
  const tone = audio.createOscillator();
  tone.frequency.value = pitch;
  tone.connect(fading(audio, at, 0.5));
  tone.start(at);
  tone.stop(at + 0.5);
}

/**
 * Plays a short burst of filtered noise, like a card on baize.
 * @param {AudioContext} audio
 * @param {number} at
 */
function flick(audio, at) {
  const noise = audio.createBufferSource();
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 4 - 2));
  noise.buffer = buffer;
  const filter = audio.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = 1800;
  noise.connect(filter).connect(fading(audio, at, 0.1));
  noise.start(at);
}

/**
 * Returns a way to the speaker that opens quickly and then dies away.
 * @param {AudioContext} audio
 * @param {number} at
 * @param {number} seconds
 */
function fading(audio, at, seconds) {
  const volume = audio.createGain();
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(VOLUME, at + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  volume.connect(audio.destination);
  return volume;
}
