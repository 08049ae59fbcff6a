"""The rules of games, disputes, tournaments and leagues, with no I/O, clock or randomness."""
