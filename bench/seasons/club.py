"""A league on the site, beside its model."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

from bench.seasons.model import Event, League, Record, Seat, Table
from bench.seasons.site import Site, expect

T = TypeVar("T")

Undo = Callable[[], object] | None
"""What a step returns: how to take it back, if that should restore all that is served."""


class NotNow(Exception):
    """The step has nothing to act on, and has changed nothing."""


class Club:
    def __init__(self, site: Site, seed: int) -> None:
        self.site, self.random, self.host = site, Random(seed), site.register("Host")
        best_of = self.random.choice([None, 2])
        settings = {"name": "U Fera", "divisions": 2, "movers": 1, "best_of": best_of}
        self.league = League(self.ask("POST", "/v1/leagues", settings)["id"], best_of)
        self.holders: dict[str, str] = {}
        """Each person's account or guest, at the last check."""

    def ask(self, method: str, path: str, body: Any = None, **more: Any) -> Any:
        """As the organiser."""
        return self.site.ask(method, path, self.host, body, **more)

    def pick(self, choices: Iterable[T]) -> T:
        if not (listed := list(choices)):
            raise NotNow
        return self.random.choice(listed)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def new_name(self) -> str:
        def word(syllables: int) -> str:
            letters = (self.pick("bčdhklmnprštvz") + self.pick("aáeiíou") for _ in range(syllables))
            return "".join(letters).title()

        return f"{word(3)} {word(4)}"

    def path_of(self, record: Record) -> str:
        return f"{self.league.path}/members/{record.id}"

    def any_path_of(self, person: Record) -> str:
        """A change to a person can be asked of the league, or of any event that they are in."""
        events = [x for x in self.league.events if person in x.entrants()]
        if not events or self.chance(0.5):
            return self.path_of(person)
        event = self.pick(events)
        return f"{event.path}/entrants/{self.entrant(event, person)}"

    def entrant(self, event: Event, person: Record) -> str:
        listed = self.site.items(f"{event.path}/entrants")
        [id_] = [x["id"] for x in listed if event.seats[x["id"]].record.person is person]
        return str(id_)

    def entered(self, event: Event, entrant: str, person: Record) -> None:
        seat = event.seats.setdefault(entrant, Seat(entrant, person))
        expect("who was entered", seat.record.person.id, person.id)
        seat.status = "active"

    def divisions(self) -> dict[str, int]:
        return {x["id"]: x["division"] for x in self.site.items(f"{self.league.path}/members")}

    def catch_up(self) -> None:
        """Learns of new seatings, which are the server's choice. Fixtures seat themselves."""
        self.site.settle()
        for event in self.league.events:
            if not event.finished and not event.waiting:
                details = self.ask("GET", event.path)
                event.ended = details["ended"]
                if len(details["seated_rounds"]) > len(event.rounds):
                    self._read_round(event)
        self.league.admit_the_seated()
        self.league.note_holders()

    def playing(self, event: Event) -> list[Record]:
        """Those who are due a seat."""
        active = filter(event.is_active, event.entrants())
        return [x for x in active if not event.is_active(x.asks_for)]

    def _read_round(self, event: Event) -> None:
        tables = self.ask("GET", f"{event.path}/rounds/{len(event.rounds) + 1}")["tables"]
        round_ = [Table(x["id"], [event.seats[id_] for id_ in x["entrants"]]) for x in tables]
        seated = sorted(seat.record.person.id for table in round_ for seat in table.seats)
        expect("who is seated", seated, sorted(x.id for x in self.playing(event)))
        event.rounds.append(round_)
