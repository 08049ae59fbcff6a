"""Jobs in the form that schemas up to 0015 stored."""

from importlib import import_module

from tests.support.postgres import sql


def add_converted_job(url, kind, subject):
    """Adds to a running server's jobs whatever migration 0016 makes of that old one."""
    migration = import_module("migrations.versions.0016_job_payloads")
    steps = [
        f"CREATE TEMP TABLE jobs AS SELECT 1 AS id, '{kind}' AS kind, '{subject}' AS subject",
        *migration.STATEMENTS,
        "INSERT INTO public.jobs (kind, payload) SELECT kind, payload FROM pg_temp.jobs",
    ]
    sql(url, f"DO $$ BEGIN {'; '.join(steps)}; END $$")
