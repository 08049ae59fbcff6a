"""The commands that a client may send to a table.

A play, draw or stand must say which view it was made on. The domain's own commands leave that
optional, because stored games and their records hold moves that did not say.
"""

from domain.game import commands as c


class Play(c.Play, frozen=True, kw_only=True, tag="play"):
    __doc__ = c.Play.__doc__
    after: c.After


class Draw(c.Draw, frozen=True, kw_only=True, tag="draw"):
    __doc__ = c.Draw.__doc__
    after: c.After


class Stand(c.Stand, frozen=True, kw_only=True, tag="stand"):
    __doc__ = c.Stand.__doc__
    after: c.After


Action = Play | Draw | Stand | c.Call | c.Accept | c.Challenge | c.Ready | c.StartClock | c.Resign
