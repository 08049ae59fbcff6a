"""Writes a calendar as an iCalendar file (RFC 5545)."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

MEDIA_TYPE = "text/calendar"


class Entry(NamedTuple):
    uid: str
    sequence: int
    revised_at: datetime
    at: datetime
    title: str
    place: str | None
    description: str | None
    url: str
    cancelled: bool


class Calendar(NamedTuple):
    name: str
    description: str | None
    entries: list[Entry]


def write(calendar: Calendar) -> bytes:
    # Imported late, because it would add a tenth of a second to every start.
    import icalendar

    class Text(icalendar.vText):
        """Keeps a backslash that stands before an N. The library would make a line break."""

        def to_ical(self) -> bytes:
            parts = re.split(r"(?<=\\)(?=N)", self)
            return b"".join(icalendar.vText(part).to_ical() for part in parts)

    def add_texts(component: icalendar.Component, **texts: str | None) -> None:
        component.update({name.replace("_", "-"): Text(x) for name, x in texts.items() if x})

    file = icalendar.Calendar()
    file.add("version", "2.0")
    file.add("prodid", "-//Fero//League calendar//EN")
    file.add("refresh-interval", timedelta(hours=1), {"VALUE": "DURATION"})
    add_texts(file, name=calendar.name, description=calendar.description)
    add_texts(file, x_wr_calname=calendar.name, x_wr_caldesc=calendar.description)
    for entry in calendar.entries:
        event = icalendar.Event()
        event.add("uid", entry.uid)
        event.add("sequence", entry.sequence)
        event.add("dtstamp", entry.revised_at)
        event.add("dtstart", entry.at)
        event.add("url", entry.url)
        event.add("status", "CANCELLED" if entry.cancelled else "CONFIRMED")
        add_texts(event, summary=entry.title, location=entry.place, description=entry.description)
        file.add_component(event)
    return bytes(file.to_ical())
