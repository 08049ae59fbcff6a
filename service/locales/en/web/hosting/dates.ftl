## When and where

dates-starts = Date and time
dates-auto-start = Start by itself at that time
dates-place = Place
dates-description = Description
dates-fixtures-start = The first round opens then. Leave it empty to open it now.
dates-deadline = Play by { $time }
dates-starts-by-itself = The first round will be seated by itself: { $time }.
dates-missed = It did not start on time, because fewer than three had entered. You can still enter.
dates-missed-organiser = It did not start on time, because fewer than three had entered. Once there are three, seat the first round yourself, or set a new time under More.

## Results from the past

dates-results-dated = This took place a while ago, so its results are dated { $time } and nobody owes a beer for them. If it was only put off, change its date under More.
dates-earlier = Played on an earlier day?
dates-played = Played { $time }
dates-played-at = When it was played
dates-played-hint = Ratings go by this date. Nobody owes a beer for a result that is entered over a week later.
dates-no-debts = no beer owed

## Seating by hand

dates-seat-by-hand = Seat by hand
dates-seat-round = Seat round { $round }
dates-previous-table = Previous table
dates-next-table = Next table
dates-tap-names = Tap those who sit here.
dates-table-unfit = Table { $table } needs three to five players.
dates-sitting-out =
    { $count ->
        [0] Everyone has a seat.
        [one] One player has no seat, and sits this round out.
       *[other] { $count } players have no seat, and sit this round out.
    }
dates-seat-them = Seat them

## The calendar

dates-subscribe = Add to my calendar
dates-subscribe-hint = The league’s dates and deadlines appear in your calendar, and follow any change.
dates-open-in-calendar = Open in my calendar app
dates-subscribe-by-address = If nothing opens, add a calendar by this address in your app.
