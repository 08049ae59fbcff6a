// What an organiser can correct about a person: the name and club, the account, and a double.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { showClaim } from "../host/invitations.js";
import { confirmed, dialog, field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { isStale } from "../shell/problems.js";
import { inPickingOrder, personButton, pickList } from "./picking.js";
import { isHouseBot } from "./records.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Person, Records } from "./records.js" */

/** @typedef {(label: string, act: () => unknown, tone?: string) => HTMLElement} Choice */

/**
 * Opens a person's menu, and does what is chosen once it has closed.
 * @param {Person} person
 * @param {(choice: Choice, done: () => void) => Child} choices
 */
export async function personMenu(person, choices) {
  const { name, club, claim } = person;
  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog(name, (done) => {
    /** @type {Choice} */
    const choice = (label, act, tone = "") =>
      h("button", { type: "button", class: `button ${tone}`, onclick: () => done(act) }, label);
    return h(
      "div",
      { class: "stack people-menu" },
      h("p", { class: "soft" }, [club, account(person)].filter(Boolean).join(" · ")),
      claim && choice(t("host-claim-link"), () => showClaim(name, claim), "primary"),
      choices(choice, () => done()),
    );
  });
  await chosen?.();
}

/**
 * Returns the choices of a menu that correct who someone is.
 * @param {Records} records
 * @param {Person} person
 * @param {Choice} choice
 */
export function corrections(records, person, choice) {
  const renaming = choice(t("people-rename"), () => rename(records, person));
  if (isHouseBot(person)) return renaming;
  return h(
    "div",
    { class: "stack" },
    renaming,
    choice(t("people-merge"), () => merge(records, person)),
    person.merged.map((part) =>
      choice(t("people-unmerge", { name: part.name }), () => undoMerge(records, person, part)),
    ),
    choice(person.linked ? t("people-release") : t("people-new-link"), () =>
      release(records, person),
    ),
  );
}

/** @param {Person} person */
function account(person) {
  const { linked, player } = person;
  if (isHouseBot(person)) return t("host-bot");
  if (!linked) return t("people-no-account");
  return typeof player === "string"
    ? t("people-has-account")
    : t("people-account", { account: player.name });
}

/** @param {Person} person */
function describe(person) {
  return [person.plain_name, person.club, account(person)].filter(Boolean).join(" · ");
}

/**
 * Opens a form that changes people. If a colleague has changed them first, it shows how they are
 * now, and the next tap is based on that.
 * @param {Records} records
 * @param {Person[]} people
 * @param {{ title: string, yes: string, fields: Child, redraw?: (people: Person[]) => void }} parts
 * @param {(values: Record<string, string>, after: number) => Promise<Person>} change
 * @returns {Promise<Person | undefined>}
 */
function changeForm(records, people, { title, yes, fields, redraw }, change) {
  let seen = people;
  const news = h("div", { class: "people-news", role: "status" });

  async function catchUp() {
    const all = await records.list();
    const found = seen.map(({ id }) => all.find((person) => person.id === id));
    const lines = found.map((person, n) =>
      person
        ? t("people-now", { facts: describe(person) })
        : t("people-gone", { name: seen[n].name }),
    );
    fill(
      news,
      lines.map((line) => h("p", null, line)),
    );
    seen = found.map((person, n) => person ?? seen[n]);
    redraw?.(seen);
  }

  return dialog(title, (done) => {
    /** @param {Record<string, string>} values */
    async function submit(values) {
      try {
        done(await change(values, Math.max(...seen.map(({ seq }) => seq))));
      } catch (error) {
        if (isStale(error)) await catchUp();
        throw error;
      }
    }
    return form(yes, submit, fields, news);
  });
}

/**
 * @param {Records} records
 * @param {Person} person
 */
function rename(records, person) {
  const text = { maxlength: 64, autocomplete: "off" };
  const name = h("input", { ...text, name: "name", required: true, value: person.plain_name });
  const club = h("input", { ...text, name: "club", value: person.club });
  const fields = [field(t("host-name"), name), field(t("people-club-optional"), club)];
  const edited = (/** @type {HTMLInputElement} */ input) => input.value !== input.defaultValue;

  /** A field that has not been touched takes the colleague's value, and so does not undo it. */
  function redraw(/** @type {Person[]} */ [now]) {
    if (!edited(name)) name.value = name.defaultValue = now.plain_name;
    if (!edited(club)) club.value = club.defaultValue = now.club ?? "";
  }

  const parts = { title: t("people-rename"), yes: t("tournament-save"), fields, redraw };
  return changeForm(records, [person], parts, (values, after) =>
    records.rename(person.id, { name: values.name, club: values.club || null, after }),
  );
}

/**
 * @param {Records} records
 * @param {Person} person
 */
async function release(records, person) {
  const { name, id, linked } = person;
  const effect = h("p");
  function redraw(/** @type {Person[]} */ [now]) {
    effect.textContent = now.linked
      ? t("people-release-hint", { name: now.name })
      : t("people-new-link-hint");
  }
  redraw([person]);
  const yes = linked ? t("people-release") : t("people-new-link");
  const parts = { title: name, yes, fields: effect, redraw };
  const released = await changeForm(records, [person], parts, (_, after) =>
    records.release(id, after),
  );
  if (released?.claim) await showClaim(released.name, released.claim);
}

/**
 * @param {Records} records
 * @param {Person} person
 */
async function merge(records, person) {
  const others = (await records.list()).filter((x) => x.id !== person.id && !isHouseBot(x));
  /** @type {Person | undefined} */
  const other = await dialog(t("people-merge-with", { name: person.name }), (done) =>
    others.length
      ? pickList(inPickingOrder(others, person.plain_name), (each) =>
          personButton(each, () => done(each)),
        )
      : h("p", null, t("people-nobody-else")),
  );
  if (!other) return;

  let [kept, dropped] = [other, person];
  const names = h("fieldset", { class: "people-choice" });
  const effect = h("p", { role: "status" });

  /** @param {Person[]} pair */
  function redraw(pair) {
    [kept, dropped] = pair[0].id === kept.id ? pair : [pair[1], pair[0]];
    const options = pair.map((each) => {
      function onchange() {
        kept = each;
        redraw(pair);
      }
      const props = { name: "kept", checked: each === kept, "data-key": each.id, onchange };
      const facts = [each.club, account(each)].filter(Boolean).join(" · ");
      const text = h("span", null, each.name, h("small", { class: "soft" }, facts));
      return h("label", { class: "check" }, h("input", { type: "radio", ...props }), text);
    });
    fill(names, h("legend", null, t("people-which-name")), options);
    effect.textContent = accountAfterMerge(kept, dropped);
  }

  redraw([other, person]);
  const fields = [names, effect, h("p", { class: "soft" }, t("people-merge-hint"))];
  const parts = { title: t("people-merge-title"), yes: t("people-merge-them"), fields, redraw };
  const merged = await changeForm(records, [other, person], parts, (_, after) =>
    records.merge(dropped.id, { into: kept.id, after }),
  );
  if (merged) toast(t("people-merged", { name: merged.name }));
}

/**
 * @param {Person} kept
 * @param {Person} dropped
 */
function accountAfterMerge(kept, dropped) {
  /** @param {Person} person */
  const nameOf = ({ player, name }) => (typeof player === "string" ? name : player.name);
  if (kept.linked && dropped.linked)
    return t("people-two-accounts", { kept: nameOf(kept), dropped: nameOf(dropped) });
  const linked = [kept, dropped].find((person) => person.linked);
  return linked
    ? t("people-account-stays", { account: nameOf(linked) })
    : t("people-link-stays", { name: kept.name });
}

/**
 * @param {Records} records
 * @param {Person} person
 * @param {{ id: string, name: string }} part
 */
async function undoMerge(records, person, part) {
  const hint = t("people-unmerge-hint", { name: person.name, other: part.name });
  if (await confirmed(person.name, t("people-unmerge-them"), hint))
    await records.undoMerge(part.id);
}
