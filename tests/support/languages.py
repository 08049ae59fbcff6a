"""The two languages in which tests read."""

from service.locales.catalogues import LANGUAGES

ENGLISH, CZECH = LANGUAGES["en"], LANGUAGES["cs"]
