### Why a command was refused. A key is the refusal's code, and then its reason if it has one.

## At the table

stale-ahead = There is no event { $after } yet. Act on the view at { $seq }.
stale-moves_lost = The server lost its last moves since you looked. Look again.
stale-new_round = A new round has been dealt since you looked. Look again.
stale-moved_on = Play has moved on since you looked. Look again.
wrong_phase-left_match = You have left this match, and can only watch.
wrong_phase-paused = A referee has paused the game. Wait until it resumes.
wrong_phase-closing = The round is closing: accept it or challenge someone.
wrong_phase-not_closing = Nobody has closed the round, so play on.
name_missing-rank = An unter names a rank: say which in `rank`.
name_missing-suit = An ober names a suit: say which in `suit`.
nothing_to_draw = It is not your turn, and no card is left to draw.
not_stopped = You stand only when an ace or an eight stops you.
bad_seat = Challenge another player who is still in the match.
already_challenged = You have just challenged that player. Wait until someone lays or draws.
no_challenges_left = Three of your challenges were dismissed in this round. Wait for the next deal.
wrong_phase-not_dealt = Wait for the deal: the table is not full yet.
wrong_phase-match_over = The match is over. You can ask for a rematch.
wrong_phase-abandoned = This game was abandoned. Start a new one.
not_in_hand-not_held = You do not hold { card-object }. Lay a card of your own.
not_in_hand-listed_twice = You listed { card-object } twice, but hold it once.
nothing_to_call =
    { $held ->
        [1] You have called this card
       *[other] You hold { $held } cards
    }. Call "last card" once, for a single card.
nothing_to_accept-closer = You closed the round. Wait for the others.
nothing_to_accept-accepted = You have accepted already. Wait for the others.
did_not_wait = Wait: seat { $seat } has drawn into an empty hand and is still deciding.
out_of_turn = It is the turn of seat { $seat }. Wait for yours.
drew_twice = You have drawn already. Lay that card if it fits, or call "last card".
no_rychlik = Lay one card at a time: a rychlík takes four or more starting cards.
mixed_ranks = Cards that are laid together must be of one rank, Fero aside.
ignored_penalty =
    { $rank ->
        [7] A seven hits you. Lay a seven or the king of leaves, or draw { $count } cards.
        [ace] An ace stops you. Lay an ace or the king of leaves, or stand.
       *[8] An eight stops you. Lay the king of leaves, or stand.
    }
does_not_fit = That card does not fit: the pile demands { demand-object }. Lay one that fits, or draw.
wrong_phase-clock_running = The clock has not run out.
ignored_penalty-eight_answers = An eight stops you. Lay an eight or the king of leaves, or stand.
no_clock_to_start-has_clock = This table has a clock already.
no_clock_to_start-old_rules = This game began under earlier rules, in which nobody can be put on a clock.
no_clock_to_start-not_awaited = Only another person whose turn the table is waiting for can be put on a clock.
forbidden-not_for_tournament = No tournament can give that command to this game.
forbidden-not_for_clock = The clock cannot give a player's command.
forbidden-not_for_player = A player cannot give that command.

## Replays and disputes

wrong_phase-cards_hidden = That would show hidden cards. Wait until the game is over.
not_found-seat = This game has no seat { $seat }.
not_found-frame = The replay ends at event { $last }.
not_found-replay_round = The replay has no round { $round }.
wrong_phase-not_playing = The game is not being played.
own_game-referee = Nobody referees their own game. Ask another referee.
forbidden-not_for_referee = A referee cannot give that command.
bad_places-count = Give one place for each of the { $players } players.
bad_places-sequence = Places run 1, 2, 3, and a shared one skips the next: 1, 1, 3.
not_found-dispute = This game has no such dispute.
wrong_phase-nothing_to_dispute = There is nothing to dispute before the deal.
no_such_event = There is no event { $event }: the last is { $last }.
bad_places-only_to_amend = Give `places` when you amend, and only then.
wrong_phase-no_places = Only a finished game has places to amend.
forbidden-no_queue = Only a referee has a queue.
forbidden-not_referee = Only a referee of this game can do that.
limit_reached-disputes = The limit of { $most } disputes on one game has been reached.
limit_reached-statements = The limit of { $most } statements on one game has been reached.
limit_reached-rulings = The limit of { $most } rulings on one game has been reached.
not_found-ahead = There is no event { $event } yet: the last is { $last }.
not_found-share = This game has no such link.
wrong_phase-not_shareable = A game can be shared once it is over.
limit_reached-shares = You have { $most } links. Revoke one first.
stale-ruled_since = Another ruling on this game has been made since you looked. Read it, and decide again.
stale-rulings_ahead = The game has fewer rulings than you say you have seen: { $count }. Look again.
stale-resumed_ahead = There is no event { $event } yet: the last is { $last }.

## Tournaments

wrong_phase-leaving_while_closing = Nobody leaves while the round is closing.
round_unfinished-season = Finish this season's tournaments and fixtures first. Still open: { $name }.
own_game-staff = Nobody rules on their own case. Ask another of the staff.
not_found-staff_member = That player is not on the staff.
forbidden-not_organiser = Only an organiser can do that.
forbidden-not_staff = Only an organiser or a referee can do that.
last_organiser = Appoint another organiser first.
limit_reached-staff = There may be { $most } organisers and referees.
forbidden-not_member = Only a member of its league can be entered by `player`.
already_entered-player = That player has entered already.
not_eligible-login = This tournament is for players with a login. Add one first.
not_eligible-bot = This tournament is not open to bots.
not_eligible-bot_real_cards = House bots play only online, and this tournament is played with real cards.
not_eligible-bot_league = House bots cannot enter a league's tournament, because it counts towards the season.
not_eligible-bot_record = That is a house bot, so it cannot be merged or given to a person. Withdraw or remove it instead.
limit_reached-house_bots = There are { $most } house bots of each level, and this one has { $free } left. Add fewer, or choose another level.
wrong_phase-house_bots_entered = House bots cannot play with real cards. Remove them first.
not_found-house_bot = That is a house bot, and has no account.
forbidden-fixture = Fixtures are for the members of their league.
forbidden-tournament_invite = This tournament is by invitation: send its `invite`.
wrong_phase-knockout_begun = The knockout has begun. Ask an organiser to add you.
tournament_full = There is room for { $free } more.
not_seated-not_at_table = Only someone who sat at a table can report its result.
wrong_phase-has_result = This table has a result. Ask an organiser to correct it.
nothing_to_confirm = No such result has been reported.
reports_differ = The reports differ: say whose to confirm in `entrant`.
limit_reached-penalties = A tournament may hold { $most } penalties.
not_found-penalty = This tournament has no such penalty.
wrong_venue = An online table's result is its game's. Open a dispute there.
bad_places-entrants = Name each entrant of this table once, and nobody else.
bad_places-unplaced = Give { $entrant } a place, or list them in `absent`.
round_unfinished-tables = Tables still without a result: { $count }.
too_few_entrants-round = A round takes three entrants, and has { $count }.
bad_seating-size = A table seats three to five, and table { $table } has { $count }.
bad_seating-twice = Someone at table { $table } is seated twice. Give each entrant one seat.
bad_seating-out = Someone at table { $table } is out of the tournament, and cannot be seated.
bad_seating-final = This round is the final, which has one table.
bad_date-future = That date is in the future. Say when the table was played.
bad_date-start_missing = An automatic start needs a date and time.
bad_date-start_passed = That time has passed. Choose a later one, or turn the automatic start off.
bad_swap-pair = Name two entrants, of whom at least one sits in this round.
bad_swap-out = An entrant who is out of the tournament cannot be seated.
wrong_phase-table_begun = Play has begun at that table.
round_unfinished-round = Finish or cancel the round first.
wrong_phase-round_over = Round { $round } is over.
wrong_phase-play_begun = Play has begun at table { $table }.
wrong_phase-knockout_rounds = A knockout has as many rounds as it takes.
wrong_phase-rounds_seated = Rounds that have been seated cannot be planned away.
not_found-round = Round { $round } has not been seated.
not_found-entrant = This tournament has no such entrant.
not_found-table = This tournament has no such table.
wrong_phase-tournament_over = The tournament is over.
key_reused-link = That key made a link under another token. Use a new key.
not_found-claim = That link is wrong or has been used. Ask the organiser.
malformed-same = Give `same` as a row and an id, such as 4:m_abc.
malformed-date_parameter = Give `{ $name }` as a day, such as 2027-03-01, or a time, such as 2027-03-01T18:00Z.
malformed-since_after_until = `since` must be before `until`.
not_found-after_game = `after` must be the id of a game that is over, and that you may see.
malformed-league = `league` must be the id of a league.
not_found-tournament = There is no such tournament.

## Any request

key_reused = That Idempotency-Key came with another body. Use a new key.
unknown_rules-stored = A newer Fero than this server stored that.
unavailable-interrupted = The work was cut short. Send the request again.
unavailable-stopping_command = The server is stopping. Send the command again.
not_found = There is no such thing.
stale-events_lost = The server has lost events that you saw. Start again from event 1.

## Accounts

not_found-player = There is no such player.
no_login = That player has no login, and so no password.
forbidden-operator_ban = An operator cannot be banned. Remove them as one first.
login_taken = Someone has that login. Choose another.
forbidden-password = Setting a password takes every scope, and no expiry.
unauthorized-wrong_password = The login or the password is wrong.
missing_scope-to_grant = A token without `{ $scope }` cannot make one with it.
key_reused-token = The token that this key made is gone. Use a new key.
limit_reached-tokens = You have { $most } tokens. Revoke some.
forbidden-current_password = Give your `current_password`, as it is now.
forbidden-consent = Letting an app in takes every scope, and no expiry.
malformed-app_request = The app's request is faulty, so it cannot be allowed. Tell its author: { $diagnostic } ({ $error })
not_found-user_code = No app is waiting with that code. Check it for a slip.
not_found-expired_user_code = That code has expired. Ask the app for a new one.
stale-user_code = That code has been used. If the app is not signed in, ask it for a new one.
not_found-token = You have no such token.
forbidden-not_operator = Only the server's operator can do that.

## Finding a seat

forbidden-league_game = A league's game is for its members. Join the league first.
too_many_games = You are in { $most } games. Finish or leave one.
wrong_phase-match_unfinished = A rematch can only follow a finished match.
not_seated = You have no seat at this table, so you can only watch.
table_full-reserved = Every seat at this table is reserved. Join another game.
table_full-went_ahead = The rematch has gone ahead without you.
not_host = Only the game's creator, or next the longest seated, adds bots or starts it.
not_host-rematch = Ask for the rematch first.
too_few_players = A match takes three players, and this table has { $count }. Wait, or add a bot.
too_few_players-practice = This practice position is for { $seats } players. Wait, or add a bot.
wrong_phase-revealing = Wait for the deal: the players are revealing their entropy.
wrong_phase-reveal_early = The table is not full yet. The host has now seen that secret: leave, and join again with a new one.
wrong_phase-reveal_late = The time to reveal is over.
bad_entropy-no_hash = You took your seat with no `entropy_hash`, so you have nothing to reveal.
bad_entropy-wrong = The SHA-256 of those 32 bytes is not your `entropy_hash`. Hash the bytes, not their hex digits.
bad_entropy-open = These rules take only the hash of a player's entropy.
table_full-too_many_bots = There is room for { $free } more at this table.
wrong_phase-match_begun = The match has begun: its seats are fixed until it ends.
wrong_phase-game_over = This game is over. Start a new one.
table_full-seats_fixed = Every seat at this table is reserved.
not_found-game = No such game. A private one needs a seat, or its invite to join.
limit_reached-invitations = A game has { $most } invitations.
not_found-invitation = You have no invitation to that game.

## Leagues and beer

not_found-debt = There is no such debt.
forbidden-league_export = This league is by invitation, so only its members can download its results.
forbidden-history = The history is for the staff and for those who take part.
forbidden-not_owed = Only the player who is owed can mark a debt, or an organiser if that player cannot.
forbidden-league_invite = This league is by invitation: send its `invite`.
limit_reached-members = A league may have { $most } members.
not_found-season = This league has seasons 1 to { $last }.
not_found-member = This league has no such member.
no_such_division = There are divisions 1 to { $last }.
too_few_entrants-fixtures = Fixtures take three members, not { $count }.
not_found-league = There is no such league.

## Members, entrants and corrections

stale-person = Someone has changed that person since you looked. Look again.
stale-table = That table has changed since you looked. Look again.
stale-round = Another round has been seated since you looked. Look again.
stale-settings = Someone has changed the settings since you looked. Look again.
stale-season = The open season is now { $season }. Look again.
stale-empty_season = Season { $season } has only just opened, and has no events. To close it too, name it in `season`.
bad_merge-same = Choose two different people.
bad_merge-both_played = Both played at the same time, so they are two people. If a result is wrong, correct it first.
bad_merge-merged = That record has been merged into another. Use that one, or undo the merge.
bad_merge-merged_again = That person has been merged again since. Undo that merge first.
already_entered-merged = This account's record has been merged into another account's. Use that one, or ask the organiser.
already_entered-both_played = You played at the same time as this person, so the place cannot be yours. Ask the organiser.
already_entered-other_place = This account already has another person's place there. If both are you, ask the organiser to merge them.
already_entered-place_taken = That place belongs to an account already. Ask the organiser.
duplicate_name-namesakes = { $name } may be { $candidates }. Pick who you mean, or add a namesake.
limit_reached-names = A person may be renamed { $most } times.
wrong_phase-tournament_cancelled = This tournament has been cancelled. An organiser can reopen it.
wrong_phase-league_cancelled = This league has been cancelled. An organiser can reopen it.
wrong_phase-has_played = They have played, so they cannot be removed. Withdraw them, or merge them into the right person.
wrong_phase-played_out = All its rounds have been played. Add a round, or delete a result.
wrong_phase-ended = The tournament has been finished. Reopen it first.
wrong_phase-plan_fixed = The format, the venue and the forfeit are fixed once a round has been seated.
wrong_phase-window_fixed = Only fixtures with real cards have a deadline that can be moved.
wrong_phase-rounds_needed = Say how many rounds it has.
wrong_phase-division_in_use = Division { $division } has members. Move them first.
wrong_phase-season_order = Reopen season { $season } first.
wrong_phase-season_begun = The new season has begun. Cancel its tournaments and fixtures first, such as { $name }.
round_unfinished-league = Finish or cancel its tournaments and fixtures first. Still open: { $name }.
forbidden-other_division = These fixtures are for division { $division }.
bad_places-removed = That entrant has been removed. Add them again, or leave them out.
bad_places-twice = That person already has a place in this round, at table { $table }.
bad_roster-no_such_person = Row { $row } is matched with someone who is not known here.
invalid-club_alone = Give a `club` only with a `name`.
wrong_phase-season_closed = It belongs to season { $season }, which is not open. Reopen that season first.

## Webhooks

key_reused-webhook = That key's webhook is gone or another token's. Use a new key.
limit_reached-webhooks = You have { $most } webhooks. Delete one.
not_found-webhook = You have no such webhook.
bad_url-form = Give an http or https URL, with no user or password in it.
bad_url-private = The address is private, loopback or link-local, and is refused.
