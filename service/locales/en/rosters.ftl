## Words by which a roster is read, separated by commas. Those of every language are always in use.

# Above a column. `other` holds no names, but shows that its row is a header.
roster-heading-full_name =
    full name, player, player name, player's name, entrant, entrant name, participant,
    participant name, competitor, member, member name, attendee, person, display name,
    name and surname, name surname, surname and name, surname name, first and last name
roster-heading-name = name, your name
roster-heading-first_name = first name, first, given name, forename
roster-heading-surname = surname, last name, last, family name
roster-heading-people = names, players, entrants, participants, members
roster-heading-nickname = nickname, nick name, username
roster-heading-other =
    club, team, email, phone, city, town, note, notes, number, rank, place, points, rating,
    table, seat
# At the start of a last row that is a sum.
roster-totals = total, totals
# At the start of a word in a title.
roster-titles = tournament, roster

## Why a roster was refused

bad_roster-bad_name = Row { $row } has { QUOTED($name) }. { $cause }
bad_roster-not_text = The file is not text. Save the roster as CSV or .xlsx.
bad_roster-markup = The file is HTML, XML, RTF or JSON. Save the roster as CSV or .xlsx.
bad_roster-wrong_charset = Row { $row } is not in { $encoding }. State the right charset, or save the file as UTF-8.
bad_roster-unknown_charset = { QUOTED($charset) } is not a known charset. Try utf-8 or windows-1250, or state none.
bad_roster-stray_quote = Row { $row } has a stray quotation mark or an endless cell. Correct it, or save the file again from a spreadsheet.
bad_roster-extra_cells = Row { $row } has more cells than the header in row { $header }. Give each column a header, and put quotes around a cell that has { QUOTED($separator) }.
bad_roster-empty = The file is empty. Write one name in each row.
bad_roster-too_large = The file is over { $size } MB. Copy just the names to a new one.
bad_roster-no_names = The file has no names. Write one in each row below the header.
bad_roster-too_many_names = Row { $row } is past the limit of { NUMBER($most, useGrouping: "true") } names. Shorten the list.
bad_roster-no_name = Row { $row } has no name. Fill it in, or delete the row.
bad_roster-garbled_name = Row { $row } has { QUOTED($name) }, left by a failed formula or a wrong encoding. Type the name again.
bad_roster-repeated_name = Row { $row } repeats { QUOTED($name) } from row { $earlier }. Delete one, or add something that tells the two apart.
bad_roster-unpacks_too_large = The file unpacks to more than a roster needs. Copy just the names to a new workbook, or save them as CSV.
bad_roster-several_sheets = The sheets { QUOTED($first) } and { QUOTED($second) } could each be the roster. Hide or delete all but one.
bad_roster-damaged = The file is damaged, or is not an .xlsx workbook. Open it in a spreadsheet and save it as .xlsx or CSV.
bad_roster-no_such_header = No column is headed { QUOTED($wanted) }: row { $row } has { $cells }. Set `column` to a header or a number.
bad_roster-unclear_column = It is unclear which column holds the names: row { $row } has { $cells }. Put the header Name or Jméno above the names, or set `column` to the header of their column (to its number if there is no header).
bad_roster-empty_column = Column { $column } holds nothing: row { $row } has { $cells }. Set `column` to the one with the names, counting from 1.
bad_roster-names_above_header = Row { $row } looks like the header, but the rows above it look like names. Put a header in the first row, or leave an empty row below the title.
bad_roster-maybe_title = Row { $row } has { $cells }, which may be a title or a header and not a person. Put the header Name or Jméno right above the first name.
bad_roster-too_many_rows = The sheet reaches row { NUMBER($row, useGrouping: "true") }, and a roster may have { NUMBER($rows, useGrouping: "true") } rows and { NUMBER($cells, useGrouping: "true") } cells, empty ones included. Copy just the names to a new file.
bad_roster-too_many_columns = Row { $row } has over { NUMBER($most, useGrouping: "true") } columns. Copy just the names to a new file, one in each row.
bad_roster-pdf = The file is a PDF. Save the roster as CSV or as a plain .xlsx.
bad_roster-old_office = The file is an old Office file (.xls) or has a password. Save the roster as CSV or as a plain .xlsx.
bad_roster-several_columns = In row { $row }, columns { $first } ({ QUOTED($first_header) }) and { $second } ({ QUOTED($second_header) }) could each hold the names. Set `column` to the number of the right one.
in-row =
    { $row ->
        [none] { "" }
       *[other] Row { $row }:{ " " }
    }
duplicate_name-listed = { in-row }{ $name } is in the list already.
duplicate_name-ambiguous = { in-row }Several members are called { $name }. Add the right one by `player`.
not_eligible-named = { in-row }{ $name } cannot enter. { $cause }
