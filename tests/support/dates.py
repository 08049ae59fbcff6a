from datetime import UTC, datetime, timedelta


def from_now(**span):
    return (datetime.now(UTC) + timedelta(**span)).isoformat()
