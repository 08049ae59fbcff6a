### What this device has proved of a finished game. It checks the cards and the record, not the moves.

proof-checking = Checking the shuffles on this device…

proof-claim-fair = Fair shuffle: this device helped to shuffle, so nobody could pick the cards, and those you were dealt here match the sealed record.
proof-claim-nearly = This device helped to shuffle and the cards you were dealt here match the sealed record, but another player’s device dropped out, which could have allowed a choice between a few deals.
proof-claim-withheld = The sealed record fits what this device noted during play, but your part of the shuffle was not used, so it cannot rule out that the server picked the cards.
proof-claim-watched = The sealed record fits what this device noted during play, but the device did not help to shuffle, so it cannot tell whether anyone picked the cards.
proof-claim-unseen = The record is sealed by the server and its shuffles add up, but only a device that helped to shuffle can tell whether anyone picked the cards.
proof-claim-arranged = The cards of this practice game were arranged on purpose, and its sealed record adds up.
proof-claim-old-rules = The record is sealed by the server and its shuffles add up, but under the older rules of this game the server could have picked the cards.
proof-claim-undealt = No cards were dealt, and the sealed record adds up.
proof-claim-lost = The sealed record adds up, but the server lost or took back moves that you had seen, so this device cannot vouch for the game.

proof-key-changed = The server has changed its seal since this device first saw it.
proof-key-unvouched = The server lists the seal on this record, but does not vouch for it.

proof-limits = What this does not prove
proof-limit-moves = That the moves and the score were judged correctly. Only the cards and the record are checked here.
proof-limit-sight = That nobody peeked. The server sees every card, and could tell a player what is coming.
proof-limit-page = That this page is honest, since it comes from the same server. To be sure, have someone check these two files.

proof-unchecked = This game could not be checked just now. That says nothing against it.
proof-retry = Check again

proof-failed = This game failed its check: the server’s record is damaged, or is not the game that was played.
proof-failed-advice = It may be a breakdown, or cheating. Save both files, and show them to a referee or to whoever runs the server.
proof-save-record = Save the record
proof-save-evidence = Save my evidence

proof-warning = A game of yours did not check out
proof-played-with = You played it with { $others }.
proof-understood = I understand
