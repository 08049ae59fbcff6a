### Disputes: opening one, reading one, and the strip at the table.

disputes-dispute = Dispute
disputes-ask = Ask a referee
disputes-moment = What do you dispute?
disputes-earlier = Something earlier
disputes-reason = What is wrong?
disputes-to-staff = It goes to the tournament's referees. You will be told their ruling.
disputes-to-operators = Your referee is whoever runs this server. You will be told their ruling.
disputes-no-staff = Nobody can referee this game yet, because all the staff are playing in it. Ask an organiser to appoint someone else. Your dispute will wait for them.
disputes-no-operators = Nobody can referee this game: the server has no referee who is not playing in it. You can still put your dispute on record, but do not wait for a ruling.
disputes-to-referee = The referee gets this at once.
disputes-read-later = Play and any clock go on until a referee pauses the game. The other players see your words only then, or after the game.
disputes-read-now = The other players can read it too, and answer.
disputes-open = Open the dispute
disputes-sent = Your dispute has gone to a referee.
disputes-kept = Your dispute is on record, in case a referee is appointed.
disputes-add-statement = Give your side
disputes-statement = Your statement
disputes-send = Send

## A dispute, as it is read

disputes-disputes = Disputes
disputes-status-open = Waiting for a referee
disputes-status-ruled = Ruled on
disputes-about = About: { $moment }
disputes-erased = (erased)
disputes-referee = Referee { $name }
disputes-verdict-dismiss = Dismissed
disputes-verdict-amend = Places amended
disputes-verdict-void = Game voided
disputes-fate-holds = Holds
disputes-fate-replaced = Replaced
disputes-fate-overtaken = A later ruling holds instead

## The strip at the table and on the result

disputes-bar = Referee
disputes-looked = A referee has looked at all the cards.
disputes-waiting =
    { $count ->
        [one] A dispute is open.
       *[other] { $count } disputes are open.
    }
disputes-disputed-by = { $name }:
disputes-answered-by = { $name } adds:
disputes-ruled-dismiss = Referee { $name } dismissed a dispute:
disputes-ruled-amend = Referee { $name } amended the places:
disputes-ruled-void = Referee { $name } voided the game:
disputes-taken-back = An earlier ruling was taken back, so the result stands as played.
disputes-read = Details
disputes-read-and-answer = Read and answer
disputes-hide = Hide
