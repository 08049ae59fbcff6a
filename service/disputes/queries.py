"""Disputes as people read them: with names, and the texts that the log only points to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from domain.disputes.events import DisputeOpened, RulingMade, StatementAdded
from domain.disputes.state import Disputes
from domain.game.view import Player
from domain.instants import as_datetime
from infra.database import Database
from infra.stores import texts
from infra.stores.players import Players
from service.disputes.schemas import Dispute, Ruling, Statement

Known = Callable[[DisputeOpened | StatementAdded], bool]


@dataclass(frozen=True)
class Dossier:
    state: Disputes
    names: dict[str, str]
    texts: dict[str, str]

    @classmethod
    async def of(cls, state: Disputes, database: Database, players: Players) -> "Dossier":
        said: Sequence[DisputeOpened | StatementAdded] = (*state.opened, *state.statements)
        authors = {s.player for s in said} | {ruling.referee for ruling in state.rulings}
        ids = [s.text for s in said] + [ruling.text for ruling in state.rulings]
        return cls(
            state, await players.names(authors), await texts.read(database, ids) if ids else {}
        )

    def disputes(self, known: Known) -> list[Dispute]:
        return [self._dispute(opened, known) for opened in self.state.opened if known(opened)]

    def rulings(self) -> list[Ruling]:
        return [self._ruling(ruling) for ruling in self.state.rulings]

    def _dispute(self, opened: DisputeOpened, known: Known) -> Dispute:
        id_ = opened.dispute
        return Dispute(
            id=id_,
            game=opened.game,
            event=opened.event,
            status="open" if self.state.is_open(id_) else "ruled",
            player=self._player(opened.player),
            at=as_datetime(opened.at),
            reason=self.texts.get(opened.text),
            statements=[
                Statement(self._player(s.player), as_datetime(s.at), self.texts.get(s.text))
                for s in self.state.statements
                if s.dispute == id_ and known(s)
            ],
            rulings=[
                self._ruling(ruling) for ruling in self.state.rulings if ruling.dispute == id_
            ],
        )

    def _ruling(self, ruling: RulingMade) -> Ruling:
        later = self.state.rulings[ruling.number :]
        return Ruling(
            dispute=ruling.dispute,
            event=ruling.event,
            referee=self._player(ruling.referee),
            at=as_datetime(ruling.at),
            verdict=ruling.verdict,
            places=ruling.places,
            reason=self.texts.get(ruling.text),
            replaced=any(other.dispute == ruling.dispute for other in later),
        )

    def _player(self, id_: str) -> Player:
        return Player(id_, self.names[id_])
