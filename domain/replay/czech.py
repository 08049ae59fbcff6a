"""The timeline's Czech. A name gives no gender or declension, hence the present tense."""

from domain.game.cards import DECK, RANK, SUIT, Card, Rank, Suit
from domain.replay.language import Language

_STEMS: dict[Suit, str] = {
    "hearts": "červen",
    "leaves": "zelen",
    "acorns": "žaludov",
    "bells": "kulov",
}
_RANKS: dict[Rank, str] = {
    "7": "sedma",
    "8": "osma",
    "9": "devítka",
    "10": "desítka",
    "unter": "spodek",
    "ober": "svršek",
    "king": "král",
    "ace": "eso",
}
_RANK_OBJECTS: dict[Rank, str] = {
    "7": "sedmu",
    "8": "osmu",
    "9": "devítku",
    "10": "desítku",
    "unter": "spodka",
    "ober": "svrška",
    "king": "krále",
    "ace": "eso",
}
_ENDINGS = {"unter": "ý", "ober": "ý", "king": "ý", "ace": "é"}
_OBJECT_ENDINGS = {"unter": "ého", "ober": "ého", "king": "ého", "ace": "é"}


def _card(card: Card) -> str:
    suit, rank = SUIT[card], RANK[card]
    return f"{_STEMS[suit]}{_ENDINGS.get(rank, 'á')} {_RANKS[rank]}" if suit and rank else "Fero"


def _card_object(card: Card) -> str:
    suit, rank = SUIT[card], RANK[card]
    if not (suit and rank):
        return "Fera"
    return f"{_STEMS[suit]}{_OBJECT_ENDINGS.get(rank, 'ou')} {_RANK_OBJECTS[rank]}"


def _count_cards(count: int) -> str:
    return f"{count} {'kartu' if count == 1 else 'karty' if 2 <= count <= 4 else 'karet'}"


CZECH = Language(
    code="cs",
    cards={card: _card(card) for card in DECK},
    card_objects={card: _card_object(card) for card in DECK},
    suits={"hearts": "červené", "leaves": "zelené", "acorns": "žaludy", "bells": "kule"},
    ranks=_RANK_OBJECTS,
    count_cards=_count_cards,
    decimal_mark=",",
    faults={
        "did_not_wait": "hra dřív, než se jiný hráč rozhodl",
        "out_of_turn": "hra mimo pořadí",
        "drew_twice": "druhé líznutí",
        "no_rychlik": "více karet bez rychlíku",
        "mixed_ranks": "karty různých hodnot",
        "ignored_penalty": "nedodržení postihu",
        "does_not_fit": "karta, která nepasuje",
        "missed_call": "nenahlášená poslední karta",
    },
    phrases={
        "and": "a",
        "or": "nebo",
        "created": "Stůl je připraven a otisk tajného klíče k míchání je zveřejněn.",
        "joined": "{name} usedá ke stolu.",
        "vacated": "{name} vstává od stolu.",
        "cut": "Snímání: {cuts}. Rozdává {name}.",
        "cuts": "{name} má {card}",
        "cut_again": ". Po shodě znovu: ",
        "dealt": "{number}. kolo: rozdává {name}. Otočená karta: {top}.",
        "dealt_shown": "Platí spodní karta: {card}.",
        "dealt_passed": "Všichni posílají karty po směru hodinových ručiček (D4).",
        "holds": "{name} má v ruce {cards}.",
        "holds_nothing": "{name} nemá v ruce nic.",
        "played": "{name} vykládá {cards}.",
        "names": "Mění na {what}.",
        "closes": "Tím zavírá kolo.",
        "reverses": "Směr hry se obrací.",
        "passed": "Všichni posílají karty o jedno místo dál (C7).",
        "shuffled": "Odhozené karty se míchají do nového balíčku.",
        "drew": "{name} si líže {count}.",
        "drew_these": "{name} si líže {count}: {cards}.",
        "drew_nothing": "{name} si nemá co líznout (P7).",
        "stood": "{name} stojí.",
        "called": "{name} hlásí „poslední karta“.",
        "called_late": "Pozdě: čas na hlášení skončil událostí {seq}, o {ago} dříve (L2).",
        "accepted": "{name} uznává zavření.",
        "challenged": "{name} tvrdí, že {against} má chybu.",
        "counted": "Počítají se karty.",
        "resigned": "{name} se vzdává.",
        "timed_out_of_match": "Už potřetí za sebou, a tak {name} ze zápasu odchází (T2).",
        "timeout": "Vypršel čas.",
        "restarted": "Server neběžel, a tak se čas počítá znovu.",
        "time_added": "Server neběžel, a tak se časový limit prodlužuje (T5).",
        "history_lost": "Server přišel o poslední tahy, a ty se nepočítají.",
        "exposed": "Konec hry se ztratil, když už byly karty odkryté, a tak se hra ruší.",
        "paused": "Rozhodčí {name} přerušuje hru.",
        "resumed": "Rozhodčí {name} obnovuje hru.",
        "looked": "Rozhodčí {name} nahlíží do všech karet.",
        "finished": "Konec zápasu: {places}.",
        "beer": "{buyer} platí pivo, {drinker} ho pije.",
        "forfeit": "Sázku platí {buyer}, dostává ji {drinker}.",
        "deserted": "Všichni odešli a hra se ruší.",
        "idle": "Týden se nic nestalo a hra se ruší.",
        "time_limit": "Vypršel časový limit, rozhodují zbylé výchozí karty (T5).",
        "released": "Nedorazí: {names}.",
        "dismissed": "{name} končí v turnaji a odchází od stolu.",
        "no_show": "Nesešlo se dost hráčů a hra se ruší.",
        "called_off": "Turnaj tuto hru odvolává.",
        "count_overtime": "Časový limit dávno vypršel, kolo se počítá, jak je (T5).",
        "voided": "Rozhodčí hru anuluje.",
        "fault": "{name} chybuje: {fault} ({rule}).",
        "demand": "Hrálo se na {what}.",
        "was_legal": "Podle pravidel {name} smí {options}.",
        "or_else": ", případně ",
        "may_lay": "vyložit {cards}",
        "may_draw": "líznout",
        "may_stand": "stát",
        "may_call": "nahlásit poslední kartu",
        "may_wait": "jen čekat",
        "punished": "Chyba byla vytknuta po {span}, událostí {seq}.",
        "played_out": "Na vytknutí bylo {span}, pak byla chyba zahrána událostí {seq} (F4).",
        "round_ended": "Na vytknutí bylo {span}, pak kolo skončilo událostí {seq}.",
        "open": "Chybu lze stále vytknout.",
        "is_upheld": "Uznáno.",
        "is_dismissed": "Zamítnuto.",
        "upheld": "Chyba z události {seq} ({fault}, {rule}) nebyla po {ago} ještě zahrána. "
        "{name} přichází o výchozí kartu (F5).",
        "too_late": "Chyba z události {seq} ({fault}) byla zahrána událostí {closed}, "
        "o {ago} dříve (F4).",
        "time_to_call": "{name} má na hlášení ještě čas (L2).",
        "called_in_time": "{name} hlásí poslední kartu včas, v události {seq} (L2).",
        "no_fault": "{name} nemá v tomto kole žádnou chybu (F6).",
        "count_empty": "bez karet, 0",
        "count_double": "{sum}, po zdvojnásobení {points}",
        "count_closer": "{name} zavírá, a nemůže tedy prohrát (S3).",
        "count_too_long": "Ani po 700 vyloženích a líznutích nikdo nezavřel (T3).",
        "count_doubled": "Červený svršek všechny součty zdvojnásobuje (S2).",
        "count_most_cards": "Při shodném součtu prohrává, kdo má více karet (S3).",
        "count_loses": "{name} má nejvyšší součet, {points}, a přichází o {count} (S4).",
        "count_twice": "Pod červeným svrškem prohrává více hráčů, ztráta je dvojnásobná (S5).",
        "ruling_dismiss": "Rozhodnutí {number} ({name}): spor o událost {seq} se zamítá.",
        "ruling_amend": "Rozhodnutí {number} ({name}) k události {seq}: pořadí je {places}.",
        "ruling_void": "Rozhodnutí {number} ({name}) k události {seq}: hra se anuluje.",
    },
)
