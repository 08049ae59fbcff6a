### The guided game. The coach has room for about 100 characters.

learn-guided-game = Guided game
learn-how-to-play = How to play
learn-invite-new = New to Fero?
learn-accept-new = Learn by playing (5 min)
learn-invite-begun = Your lesson is waiting.
learn-accept-begun = Carry on learning

learn-three-things = Three things first
learn-deal = Deal me in
learn-know-it = I know the game already

learn-progress = Progress
learn-got-it = Got it
learn-skip = End the lesson
learn-really-skip = End the lesson here?
learn-skip-detail = You can take it again at any time, from How to play.
learn-lost = This game has left the lesson’s path, so we will start again.

## What to do, and what is said while the others play. That shows for five seconds.

learn-score = Starting cards are the score. You have five. { $who } has had a bad night, and is down to two.
learn-do-suit = Follow the pile’s suit or rank. It shows hearts: tap your nine of hearts, then Lay.
learn-then-suit = That’s it. Now the others take their turns.
learn-do-rank = No hearts left? The same rank fits too: lay your king. You can drag it to the pile.
learn-then-rank = Good. Your king has changed the suit to bells.
learn-do-draw = You have no bells and no ten, so nothing fits. Tap Draw, or the stock.
learn-then-draw = An ober! Keep it for last: only an ober closes.
learn-do-seven = A seven makes you draw two, unless you pass it on. Lay your own seven!
learn-then-seven = Two sevens: your neighbour draws four.
learn-do-stand = An ace stops you. Only another ace would pass that on, so tap Stand.
learn-then-stand = You only miss one turn.
learn-do-dearer = An ober is wild, so everything you hold fits. Keep the ober, and shed points: lay the nine.
learn-then-dearer = Nine points fewer to be caught with.
learn-do-last-card = When you go down to one card, you must say so. Tap the eight, then “Last card!”
learn-call = You hold one card: tap “Last card!” now. In a real game, silence can be challenged.
learn-then-last-card = Well called. And your eight stops your neighbour.
learn-do-close = Close the round with your ober! The others then count their cards, and the most points loses.
learn-then-close = Closed! Now see who holds the most points.
learn-after-count = A new round, and { $who } is dealt just one card. One more loss, and the match is over.
learn-do-unter = An unter (U) is wild, and names the rank to follow. Lay yours, and name ten.
learn-then-unter = Now tens are asked for, and you hold two.
learn-do-rychlik = With four or more starting cards, you may lay a whole rank at once. Tap both tens, then lay them.
learn-then-rychlik = That is called a rychlík, an express.
learn-do-fero = The jester is Fero himself. He is wild, and makes everyone pass their hand on. Lay him!
learn-then-fero = You have your neighbour’s cards! Now watch the pile: people cheat…
learn-challenge = A nine of hearts on a king of acorns? That does not fit! Challenge { $who } before anyone moves.

## After a wrong tap, which changes nothing.

learn-wrong-time = No harm done. Wait until it is your turn.
learn-wrong-move = No harm done. For now, follow the arrow.
learn-wrong-cards =
    { $count ->
        [one] Not that one, this time. Try the card under the arrow.
       *[other] Nearly! Choose both tens, and then lay them together.
    }
learn-wrong-rank = Nearly! Lay the unter again, and name ten: you hold two.
learn-wrong-silence = Nearly! First say “Last card!”
learn-wrong-challenge = Good to be watchful, but nobody has cheated. Not yet…
learn-wrong-suspect = Right idea, wrong player. Follow the arrow.
learn-wrong-lets-off = Wait! If you move now, the cheat gets away with it.

learn-won = You caught the cheat, and you win!
learn-for-real = That was practice. In a real game the yellow bar says what to do, and lit cards are safe. Tap a card or the pile to see what it does. Spotting cheats is up to you.
learn-play = Play against beginners
learn-again = Take the lesson again
