"""Tables that tests in several files start from."""

from domain.game.cards import DECK
from tests.domain.table import Table


def quiet_table(seats=3, **settings):
    """Each seat holds the nine, ten and king of one suit. Seat 0 leads, and its hearts fit."""
    hands = [f"{suit}-9 {suit}-10 {suit}-king" for suit in ("hearts", "leaves", "bells", "acorns")]
    return Table.dealt(*hands[:seats], top="hearts-ober", **settings)


def empty_handed_table(**settings):
    """The turn is back with seat 0, which has no cards. It will draw acorns-king."""
    table = Table.dealt(
        "hearts-10",
        "leaves-10 leaves-9 leaves-king",
        "bells-10 bells-9 bells-king",
        top="hearts-9",
        stock="acorns-king",
        **settings,
    )
    table.play(0, "hearts-10")
    table.play(1, "leaves-10")
    table.play(2, "bells-10")
    return table


def closing_table(**settings):
    """Seat 0 has closed. Seat 1 holds 19 points, and seat 2 holds 21."""
    table = Table.dealt(
        "bells-ober", "leaves-9 leaves-10", "bells-10 bells-ace", top="hearts-9", **settings
    )
    table.play(0, "bells-ober")
    return table


def thin_stock_table(**settings):
    """Only bells-king and bells-ace are in the stock. Seat 0 leads, holding the other hearts."""
    top, stock = "hearts-10", ("bells-king", "bells-ace")
    dealt = [card for card in DECK if card not in (top, *stock)]
    hands = dealt[:10], dealt[10:20], dealt[20:]
    return Table.dealt(*map(" ".join, hands), top=top, stock=" ".join(stock), **settings)
