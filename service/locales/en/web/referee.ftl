### The referee's queue and the ruling form.

referee-queue = Referee's queue
referee-not-referee = Only the server's operators and a tournament's staff referee games.
referee-account = Sign in as one
referee-empty = No dispute is waiting. Have a beer.
referee-more = Show more
referee-game-waiting = The game has not begun.
referee-game-playing = The game is not over.
referee-game-finished = The game is over.
referee-game-abandoned = The game was abandoned.
referee-paused = Paused
referee-pause = Pause
referee-resume = Resume
referee-look = Look at the cards
referee-really-look = The players will be told that you looked. Look?
referee-rule = Make a ruling
referee-rule-again = Replace the ruling
referee-rulings-so-far = Rulings on this game so far
referee-verdict = Verdict
referee-verdict-dismiss = Dismiss the dispute
referee-verdict-amend = Amend the places
referee-verdict-void = Void the game
referee-void-ends = Voiding ends the game at once, and it cannot be resumed.
referee-places = Places
referee-reason = Reason
referee-reason-hint = It goes on the record, for whoever may see the game.
referee-submit = Rule
referee-ruled = Your ruling is on the record.
referee-amend-later = Places can be amended once the game is over, even if you dismiss the dispute now.
referee-heard-later = The game is not paused, so only the player who disputed is told now. The others are told at a pause, or after the game.
referee-resume-after = Resume the game with this ruling

## The parts of the queue

referee-paused-games = Left paused
referee-paused-since = Paused since { $time }. Nobody can play until you resume it.
referee-waiting = Waiting for a ruling
referee-past-rulings = Past rulings
referee-no-rulings = There has been no ruling yet.
referee-to-table = To the table
referee-to-replay = See it in the replay
