// The server explains its refusals in English. A Czech reader gets them by their codes.

import { isPassing, Problem } from "../core/api.js";
import { language } from "../core/language.js";
import { w } from "./words.js";

/** @type {Record<string, string>} */
const CZECH = {
  malformed: "Něco je vyplněno špatně.",
  unauthorized: "Přihlášení neplatí, nebo nesedí jméno či heslo.",
  forbidden: "Na to nemáš oprávnění.",
  not_seated: "U tohoto stolu nesedíš.",
  not_host: "Boty přidává jen ten, kdo stůl založil.",
  own_game: "Vlastní hru nikdo nesoudí.",
  banned: "Tento účet je zablokovaný.",
  not_found: "Nic takového tu není, nebo to nesmíš vidět.",
  stale: "Hra se mezitím pohnula. Podívej se znovu.",
  too_large: "Soubor je příliš velký.",
  wrong_phase: "To teď nejde.",
  table_full: "U stolu už není místo.",
  not_in_hand: "Tuto kartu nemáš.",
  name_missing: "Řekni, na co měníš.",
  nothing_to_draw: "Není co líznout.",
  not_stopped: "Stojí jen ten, koho zastavilo eso nebo osma.",
  nothing_to_call: "Teď není co hlásit.",
  nothing_to_accept: "Počkej na ostatní.",
  bad_seat: "Tomuto hráči chybu vytknout nemůžeš.",
  already_challenged: "Počkej, až někdo vyloží nebo lízne.",
  no_challenges_left: "V tomto kole už žádnou chybu vytknout nemůžeš.",
  did_not_wait: "Počkej, hráč na tahu se ještě rozhoduje.",
  out_of_turn: "Nejsi na tahu.",
  drew_twice: "Podruhé líznout nemůžeš.",
  no_rychlik: "Rychlík už hrát nemůžeš.",
  mixed_ranks: "Karty musí mít stejnou hodnotu.",
  ignored_penalty: "Nejdřív vyřeš postih.",
  does_not_fit: "Tato karta nepasuje.",
  bad_places: "Pořadí musí být 1, 2, 3; dělené místo další přeskočí: 1, 1, 3.",
  limit_reached: "Víc už jich být nemůže.",
  already_entered: "Tento hráč už je přihlášen.",
  not_eligible: "Turnaj vyžaduje účet s heslem, nebo nepřijímá boty.",
  tournament_full: "Turnaj je plný.",
  duplicate_name: "Toto jméno už v seznamu je.",
  bad_roster: "Seznam nejde načíst.",
  round_unfinished: "Některé stoly ještě nemají výsledek.",
  too_few_entrants: "Na kolo jsou potřeba aspoň tři hráči.",
  bad_swap: "Tyto dva hráče vyměnit nejde.",
  last_organiser: "Nejdřív jmenuj jiného pořadatele.",
  reports_differ: "Nahlášené výsledky se liší.",
  login_taken: "Toto přihlašovací jméno už někdo má.",
  rate_limited: "Moc pokusů najednou. Chvíli počkej.",
  too_many_games: "Máš rozehráno příliš mnoho her.",
};

/** Their details name a row or a field, which a code cannot. */
const WITH_DETAIL = ["malformed", "duplicate_name", "bad_roster"];

/** @param {unknown} error */
export function explain(error) {
  if (isPassing(error)) return w.offline;
  if (!(error instanceof Problem)) return String(error);
  const czech = language === "cs" && CZECH[error.code];
  const text =
    czech && WITH_DETAIL.includes(error.code)
      ? `${czech} ${error.message}`
      : czech || error.message;
  return error.rule ? `${text} (${error.rule})` : text;
}
