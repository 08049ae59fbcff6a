calendar-deadline = { $name }: deadline of round { $round }
