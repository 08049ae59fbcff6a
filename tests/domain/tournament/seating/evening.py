"""Counts what a schedule did to its players, without the code under test."""

from collections import Counter
from itertools import chain, combinations

KEY = b"evening"


def people(count):
    return [f"p{number}" for number in range(count)]


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


def repeats(history):
    met = pairs(chain(*history))
    return len(met) - len(set(met))


def odd_tables(history, names, preferred):
    had = Counter(name for table in chain(*history) if len(table) != preferred for name in table)
    return [had[name] for name in names]


def clubs_of(names, members):
    return {name: f"club {place // members}" for place, name in enumerate(names)}


def clubmates(history, clubs):
    return sum(a in clubs and clubs[a] == clubs.get(b) for a, b in pairs(chain(*history)))


def company(tables):
    return [set(table) for table in tables]
