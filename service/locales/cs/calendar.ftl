calendar-deadline = { $name }: uzávěrka { $round }. kola
