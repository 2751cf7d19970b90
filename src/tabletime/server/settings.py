"""What the server's owner chooses, and the limits that docs/hosting.md states."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tabletime.core import Library
from tabletime.server.tables.tokens import new_token

KB = 1024


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: float
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    header_bytes: int = 64 * KB
    message_bytes: int = 16 * KB
    notes_bytes: int = 64 * KB
    locker_bytes: int = 1024 * KB
    options_bytes: int = 22 * 1024 * KB
    saved_match_bytes: int = 33 * 1024 * KB
    nesting: int = 32
    request_seconds: float = 30

    lobbies: int = 1000
    tables_in_memory: int = 2000
    sockets: int = 5000
    sockets_per_table: int = 64

    wrong_codes: Rate = Rate(40, 0.2)
    wrong_passwords: Rate = Rate(10, 1 / 30)
    chat_lines: Rate = Rate(10, 0.5)
    reminders: Rate = Rate(20, 1 / 30)
    queries_at_once: int = 4
    queries_waiting: int = 32
    query_seconds: Rate = Rate(60, 0.5)
    job_seconds: float = 60

    # Programs on the server's own machine are free of these five.
    lobbies_per_client: int = 100
    sockets_per_client: int = 100
    requests: Rate = Rate(400, 50)
    new_tables: Rate = Rate(20, 1 / 30)
    setup_seconds: Rate = Rate(30, 0.2)

    host_away_seconds: float = 30
    idle_seconds: float = 5 * 60
    lobby_seconds: float = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    library: Library = Library()
    watch: bool = False
    stock: bool = True
    bot_pace: float = 1.0
    retain_days: float | None = None
    base_path: str = ""
    allowed_origins: tuple[str, ...] = ()
    url: str = "another address"
    """Where its own machine reaches it."""
    loopback_only: bool = True
    lan_url: str | None = None
    lan_urls: dict[str, str] = field(default_factory=dict)
    password: str | None = field(default=None, repr=False)
    owner_token: str = field(default_factory=new_token, repr=False)
    notify: tuple[str, ...] = field(default=(), repr=False)
    notify_after: float = 5 * 60
    limits: Limits = Limits()
