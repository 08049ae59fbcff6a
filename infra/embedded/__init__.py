"""Installs and runs Postgres and Redis, for a server that is given no outside ones."""

from infra.embedded.folders import default_data_folder
from infra.embedded.programs import installed_programs
from infra.embedded.servers import Urls, new_database, own_servers, running_urls

__all__ = [
    "Urls",
    "default_data_folder",
    "installed_programs",
    "new_database",
    "own_servers",
    "running_urls",
]
