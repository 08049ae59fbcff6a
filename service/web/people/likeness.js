// Finds whom a typed name may mean, whatever its case, accents and word order, and despite a slip.

import { plain } from "../host/search.js";

/** In a shorter word, one letter makes another name: Eva and Iva. */
const SHORTEST_WITH_SLIP = 4;

/** @type {WeakMap<object, string[]>} Kept, since a list of thousands is searched at every key. */
const wordsOf = new WeakMap();

/**
 * Returns those who fit each word typed so far, the closest first.
 * @template {{ name: string }} Person
 * @param {string} typed
 * @param {Person[]} people
 */
export function suggested(typed, people) {
  return ranked(typed, people, (fits) => fits.every(Boolean));
}

/**
 * Returns those who share a word with the name, the closest first.
 * @template {{ name: string }} Person
 * @param {string} name
 * @param {Person[]} people
 */
export function resembling(name, people) {
  return ranked(name, people, (fits) => fits.some(Boolean));
}

/**
 * Returns those who have the very name, and those from whom it is one slip away.
 * @template {{ plain_name: string }} Person
 * @param {string} name
 * @param {Person[]} people
 */
export function sameOrNear(name, people) {
  const key = (/** @type {string} */ text) => words(text).sort().join(" ");
  const [spelt, sorted] = [plain(name), key(name)];
  const alike = people.filter(
    ({ plain_name: known }) => oneSlipApart(spelt, plain(known)) || sorted === key(known),
  );
  const same = alike.filter((person) => plain(person.plain_name) === spelt);
  return { same, near: alike.filter((person) => !same.includes(person)) };
}

/**
 * @template {{ name: string }} Person
 * @param {string} text
 * @param {Person[]} people
 * @param {(fits: number[]) => boolean} isEnough Given how well each word of the text fits.
 */
function ranked(text, people, isEnough) {
  const wanted = words(text);
  if (!wanted.length) return [];
  return people
    .flatMap((person) => {
      const own = wordsOf.get(person) ?? words(person.name);
      wordsOf.set(person, own);
      const fits = wanted.map((word) => Math.max(0, ...own.map((each) => fit(word, each))));
      return isEnough(fits) ? [{ person, score: fits.reduce((a, b) => a + b) }] : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ person }) => person);
}

/**
 * Scores a typed word against a word of a name. A long word counts for more, and a misfit for 0.
 * @param {string} typed
 * @param {string} word
 */
function fit(typed, word) {
  if (typed === word) return typed.length + 1;
  if (word.startsWith(typed)) return typed.length;
  const slip = [word, word.slice(0, typed.length)].some((each) => oneSlipApart(typed, each));
  return slip ? typed.length - 1 : 0;
}

/**
 * Whether at most one letter is wrong, missing, extra or swapped. Another digit is no slip.
 * @param {string} a
 * @param {string} b
 */
function oneSlipApart(a, b) {
  if (a === b) return true;
  if (Math.min(a.length, b.length) < SHORTEST_WITH_SLIP) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  if (/^\d/.test(x) || /^\d/.test(y)) return false;
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return swapped || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

/** @param {string} text */
function words(text) {
  return plain(text)
    .split(/[\s,.()-]+/)
    .filter(Boolean);
}
