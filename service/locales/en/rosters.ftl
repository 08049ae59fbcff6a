bad_roster-bad_name = Row { $row } has { $name }. { $cause }
