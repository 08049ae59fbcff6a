import pickle
from itertools import chain
from random import Random

import pytest

from domain.tournament.seating import knockout, round_robin, swiss, table_sizes
from tests.domain.tournament.seating.evening import KEY, clubmates, pairs, people


def round_robin_of_four(entrants, preferred, history, *rest):
    return round_robin(entrants, preferred, history, 4, *rest)


def swiss_of_four(entrants, preferred, history, *rest):
    return swiss(entrants, preferred, history, 4, *rest)


pytestmark = pytest.mark.parametrize("seat", [round_robin_of_four, swiss_of_four, knockout])


@pytest.mark.parametrize("preferred", [3, 4, 5])
def test_whoever_comes_and_goes_everyone_present_has_one_seat(seat, preferred):
    luck, history = Random(preferred), []
    for present in 13, 19, 3, 7:
        names = luck.sample(people(24), present)
        tables = seat(names, preferred, history, KEY)

        assert sorted(chain(*tables)) == sorted(names)
        assert sorted(map(len, tables)) == sorted(table_sizes(present, preferred))
        history.append(tables)


def test_a_stated_round_may_have_any_tables_and_leave_entrants_out(seat):
    names = people(9)
    for stated in [names[:5], names[5:]], [names[:3]]:
        tables = seat(names, 3, [stated], KEY)

        assert sorted(chain(*tables)) == names
        assert len(set(pairs(tables)) & set(pairs(stated))) == (3 if len(stated) == 2 else 0)


@pytest.mark.parametrize("players", [16, 240])
def test_clubmates_are_parted(seat, players):
    names = people(players)
    # The two ends of each table would have sat together.
    ends = [(table[0], table[-1]) for table in seat(names, 4, [], KEY)]
    clubs = {name: pair[0] for pair in ends for name in pair}
    assert clubmates([seat(names, 4, [], KEY, clubs)], clubs) == 0


def test_the_same_question_gets_the_same_answer_through_a_pickle(seat):
    question = people(20), 4, [seat(people(20), 4, [], KEY)], KEY
    assert pickle.loads(pickle.dumps(seat(*question))) == seat(*question)


def test_seats_are_drawn_again_each_round(seat):
    history = []
    for _ in range(4):
        history.append(seat(people(5), 5, history, KEY))
    assert len(set(history)) == 4


def test_an_entrant_listed_twice_is_an_error(seat):
    with pytest.raises(ValueError, match="twice"):
        seat(["a", "b", "c", "a"], 4, [], KEY)
