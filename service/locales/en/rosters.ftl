## Words by which a roster is read. Those of every language are always in use, without case or accents.

# Somewhere in a column's header. Two words that count only together are written as one.
roster-heading-other =
    email, phone, city, town, note, notes, id, number, rank, points, rating, timestamp
roster-heading-club = club, team
roster-heading-nickname = nickname, username
roster-heading-full_name = fullname, namesurname, surnamename, firstlast
roster-heading-surname = surname, lastname, last, familyname
roster-heading-name = name, names, firstname, first, forename
roster-heading-person =
    player, players, entrant, entrants, participant, participants, competitor, member, members,
    attendee, person
# In a title or a sum, and in nobody's name.
roster-titles = tournament, roster, cup, group, table, reserves, substitutes, waitlist, women, total, totals
# In a name, although they are long and in lower case.
roster-in_names = junior, senior, della, delle, degli, binti, bint

## Why a row was skipped

roster-skipped-no_name = It has no name.
roster-skipped-unusable = The name or the club is too long, or is not one line of text.
roster-skipped-excluded = You left it out.
roster-skipped-hidden = The row is hidden in the sheet.
roster-skipped-above_header = It is above the header.
roster-skipped-title = It looks like a title or a note.
roster-skipped-half = It has only a part of the name.
roster-skipped-garbled = It has signs left by a wrong encoding.
roster-skipped-not_a_name = It does not look like one person's name.
roster-skipped-repeat = It repeats row { $earlier }.

## Why a roster was refused

bad_roster-bad_name = Row { $row } has { QUOTED($name) }. { $cause }
bad_roster-not_text = The file is not text. Save the roster as CSV or .xlsx.
bad_roster-markup = The file is HTML, XML, RTF or JSON. Save the roster as CSV or .xlsx.
bad_roster-wrong_charset = Row { $row } is not in { $encoding }. State the right charset, or save the file as UTF-8.
bad_roster-unclear_charset = The file has too few accents to tell its encoding, so row { $row } could be misread. Save it as CSV UTF-8 or .xlsx, or state its charset.
bad_roster-unknown_charset = { QUOTED($charset) } is not a known charset. Try utf-8 or windows-1250, or state none.
bad_roster-stray_quote = Row { $row } has a stray quotation mark or an endless cell. Correct it, or save the file again from a spreadsheet.
bad_roster-extra_cells = Row { $row } has more cells than the header in row { $header }. Give each column a header, and put quotes around a cell that has { QUOTED($separator) }.
bad_roster-empty = The file is empty. Write one name in each row.
bad_roster-too_large = The file is over { $size } MB. Copy just the names to a new one.
bad_roster-no_names = The file has no names. Write one in each row below the header, or see in a preview why rows are skipped.
bad_roster-too_many_names = Row { $row } is past the limit of { NUMBER($most, useGrouping: "true") } names. Shorten the list.
bad_roster-no_name = Row { $row } has no name. Fill it in, or delete the row.
bad_roster-unpacks_too_large = The workbook holds more than a roster needs, perhaps a stray cell far from the list. Copy just the names to a new one, or save them as CSV.
bad_roster-several_sheets = The sheets { QUOTED($first) } and { QUOTED($second) } could each be the roster. Set `sheet` to the right one.
bad_roster-no_such_sheet = There is no sheet { QUOTED($wanted) }. Set `sheet` to one of { $sheets }.
bad_roster-no_such_row = Row { $row } holds nothing, so it cannot be included or left out. Preview the file again.
bad_roster-damaged = The file is damaged, or is not an .xlsx, .xls or .ods workbook. Open it in a spreadsheet and save it as .xlsx or CSV.
bad_roster-no_such_header = No column is headed { QUOTED($wanted) }: row { $row } has { $cells }. Set `column` to a header or a number.
bad_roster-unclear_column = It is unclear which column holds the names: row { $row } has { $cells }. Set `column` to its header or number, or to those of the first name and the surname.
bad_roster-empty_column = Column { $column } holds nothing: row { $row } has { $cells }. Set `column` to the one with the names, counting from 1.
bad_roster-too_many_rows = The sheet reaches row { NUMBER($row, useGrouping: "true") }, and a roster may have { NUMBER($rows, useGrouping: "true") } rows and { NUMBER($cells, useGrouping: "true") } cells, empty ones included. Copy just the names to a new file.
bad_roster-too_many_columns = Row { $row } has over { NUMBER($most, useGrouping: "true") } columns. Copy just the names to a new file, one in each row.
bad_roster-pdf = The file is a PDF. Save the roster as CSV or as a plain .xlsx.
bad_roster-password = The workbook has a password. Save it without one.
bad_roster-several_columns = In row { $row }, columns { $cells } could each hold the names. Set `column` to the number of the right one.
in-row =
    { $row ->
        [none] { "" }
       *[other] Row { $row }:{ " " }
    }
duplicate_name-listed = { in-row }{ $name } is in the list already.
duplicate_name-ambiguous = { in-row }{ $name } may be { $candidates }. In the preview, say who is meant or that this is someone new.
not_eligible-named = { in-row }{ $name } cannot enter. { $cause }
