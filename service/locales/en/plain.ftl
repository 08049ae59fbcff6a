### Refusals as a screen shows them, where the usual sentence speaks to a programmer. A key is `plain-`
### and then that of one refusal, or a code, which stands for all its reasons that have none here.

# What only a faulty or outdated program can bring about.
client-fault = The server did not understand that. Reload the page, and try again.
try-again-soon = The server is having trouble. Try again in a moment.

## What was typed. A screen shows it at the field that `params` names.

plain-malformed = { client-fault }
plain-malformed-too_short = That is too short: it takes at least { character-count }.
plain-malformed-too_long = That is too long: it may have { character-count } at most.
plain-malformed-wrong_form = That has characters that cannot be used here. Check it for a slip.
plain-malformed-too_small = That must be at least { $limit }.
plain-malformed-not_above = That must be more than { $limit }.
plain-malformed-too_big = That may be { $limit } at most.
plain-malformed-invalid = { $cause }
plain-malformed-long_url = That is too much at once. Do it in smaller parts.
plain-malformed-since_after_until = The start must be before the end.
plain-malformed-app_request = The app's request is faulty, so it cannot be allowed. Tell its author.
plain-invalid = { client-fault }
plain-invalid-long_name = { invalid-long_name }
plain-invalid-year = { invalid-year }
plain-invalid-control_character = That has an invisible character in it. Type it again, without pasting.
plain-invalid-nothing_visible = Write something that can be seen.
plain-invalid-rounds_missing = { wrong_phase-rounds_needed }
plain-invalid-points_too_precise = Give the points to two decimal places at most.
plain-invalid-club_alone = Give a name as well as the club.
character-count =
    { $limit ->
        [one] { $limit } character
       *[other] { $limit } characters
    }

## Any request

plain-unauthorized = Sign in first.
plain-unauthorized-bad_token = That sign-in is wrong or has ended. Sign in again.
plain-unauthorized-wrong_password = { unauthorized-wrong_password }
plain-missing_scope = This sign-in is a limited one. Sign in with your password to do that.
plain-forbidden-password = { plain-missing_scope }
plain-forbidden-consent = { plain-missing_scope }
plain-forbidden-current_password = That is not your current password.
plain-not_found-token = That access has ended already.
plain-limit_reached-tokens = You have { $most } devices and apps. Revoke some on your account page.
plain-not_found-not_an_id = That link is wrong or cut short.
plain-not_found-route = { client-fault }
plain-not_found-socket = { client-fault }
plain-not_found-metrics = { client-fault }
plain-not_found-after_game = { client-fault }
plain-method_not_allowed = { client-fault }
plain-upgrade_required = { client-fault }
plain-key_reused = { client-fault }
plain-headers_too_large = { client-fault }
plain-too_large = That is too large: the limit is { $kilobytes } KB.
plain-rate_limited = That was too many tries in a short time. Try again in { $retry_after } s.
plain-too_many_streams = Fero is open in too many tabs. Close some.
plain-too_many_streams-downloads = { too_many_streams-downloads }
plain-overloaded = { try-again-soon }
plain-unavailable = { try-again-soon }
plain-internal_error = { try-again-soon }

## Games

plain-stale-ahead = { stale-moves_lost }
plain-stale-resumed_ahead = { stale-moves_lost }
plain-stale-events_lost = { stale-moves_lost }
plain-name_missing-rank = An unter names a rank: choose one.
plain-name_missing-suit = An ober names a suit: choose one.
plain-did_not_wait = Wait: a player has drawn into an empty hand and is still deciding.
plain-out_of_turn = It is not your turn yet.
plain-forbidden-not_for_tournament = { forbidden }
plain-forbidden-not_for_clock = { forbidden }
plain-forbidden-not_for_player = { forbidden }
plain-forbidden-not_for_referee = { forbidden }
plain-not_found-seat = Nobody sat there in this game.
plain-not_found-frame = { plain-no_such_event }
plain-not_found-ahead = { plain-no_such_event }
plain-no_such_event = This game has no such moment.
plain-bad_places-only_to_amend = Give the places when you amend the result, and only then.
plain-wrong_phase-revealing = Wait for the deal: the cards are being shuffled.
plain-wrong_phase-reveal_early = { wrong_phase-not_dealt }
plain-wrong_phase-reveal_late = The cards have been shuffled already.
plain-bad_entropy = This device could not take part in the shuffle. The deal goes ahead without it.

## Tournaments and leagues

plain-forbidden-not_member = Only a member of its league can be entered that way.
plain-forbidden-tournament_invite = This tournament is by invitation. Ask an organiser for its link.
plain-forbidden-league_invite = This league is by invitation. Ask an organiser for its link.
plain-reports_differ = The reports differ: choose whose to confirm.
plain-bad_places-unplaced = Give everyone at the table a place, or mark them as absent.
plain-stale-empty_season = Season { $season } has only just opened, and nothing has been played in it.
plain-bad_roster-wrong_charset = The letters in row { $row } do not fit that encoding. Choose another, or save the file as .xlsx.
plain-bad_roster-unclear_charset = The accents in row { $row } could be misread. Choose the encoding, or save the file as .xlsx.
plain-bad_roster-unknown_charset = That encoding is not known. Choose another, or save the file as .xlsx.
plain-bad_roster-markup = That kind of file cannot be read. Save the roster as CSV or .xlsx.
plain-bad_roster-several_sheets = The sheets { QUOTED($first) } and { QUOTED($second) } could each be the roster. Choose one.
plain-bad_roster-no_such_sheet = There is no sheet { QUOTED($wanted) }. Choose one of { $sheets }.
plain-bad_roster-no_such_header = No column is headed { QUOTED($wanted) }. Choose the column with the names.
plain-bad_roster-unclear_column = It is unclear which column holds the names: row { $row } has { $cells }. Choose it.
plain-bad_roster-empty_column = Column { $column } holds nothing. Choose the one with the names.
plain-bad_roster-several_columns = In row { $row }, columns { $cells } could each hold the names. Choose the right one.
