"""What a client does with a message that may hold only changes."""


def with_changes(view, message):
    if "view" in message:
        return message["view"]
    changes = dict(message["changes"])
    counts = zip(view["seats"], changes.pop("cards"), changes.pop("called"), strict=True)
    seats = [seat | {"cards": cards, "called": called} for seat, cards, called in counts]
    return view | changes | {"seats": seats}
