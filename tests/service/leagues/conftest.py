from functools import partial

import pytest

from tests.service.leagues.club import Club


@pytest.fixture(scope="module")
def new_club(api, database):
    return partial(Club, api, database)


@pytest.fixture
def club(new_club):
    return new_club()
