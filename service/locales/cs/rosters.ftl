bad_roster-bad_name = Na řádku { $row } je { $name }. { $cause }
