"""What each client, known by its address, may still ask of the server."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar

from tabletime.server.errors import Refused
from tabletime.server.settings import Limits, Rate
from tabletime.server.work.workers import Workers
from tabletime.store.tables import TableStore

T = TypeVar("T")

_MOST_REMEMBERED = 10_000
_WAIT_SECONDS = 0.1


class Allowance:
    """A token bucket. It may go into debt, because a job's cost is known only afterwards."""

    def __init__(self, rate: Rate | None, code: str, message: str) -> None:
        self._rate = rate
        self._refusal = code, message
        self._left = rate.burst if rate else 0.0
        self._at = time.monotonic()

    def check(self) -> None:
        if self._rate:
            now = time.monotonic()
            self._left = min(
                self._rate.burst, self._left + (now - self._at) * self._rate.per_second
            )
            self._at = now
            if self._left < 1:
                raise Refused(*self._refusal)

    def charge(self, amount: float = 1) -> None:
        self._left -= amount

    def spend(self) -> None:
        self.check()
        self.charge()

    async def wait_to_spend(self) -> None:
        while True:
            with suppress(Refused):
                return self.spend()
            await asyncio.sleep(_WAIT_SECONDS)


class OpenLobbies:
    """The tables that one client has opened, and at which no game has been played."""

    def __init__(self, most: int | None) -> None:
        self._most = most
        self._codes: set[str] = set()

    def add(self, code: str) -> None:
        if self._most is not None:
            self._codes.add(code)

    async def require_room(self, store: TableStore) -> None:
        if self._most is None or len(self._codes) < self._most:
            return
        asked = set(self._codes)
        closed = asked - await asyncio.to_thread(store.expiring_among, asked)
        self._codes -= closed
        if len(self._codes) >= self._most:
            raise Refused(
                "too-many-requests",
                f"You have {self._most} tables that have not started. Start or delete one.",
            )


class Client:
    def __init__(self, limits: Limits, is_local: bool) -> None:
        def unless_local(rate: Rate) -> Rate | None:
            return None if is_local else rate

        self.is_local = is_local
        busy = "too-much-work", "You have kept the server busy. Try again in a minute."
        self.requests = Allowance(
            unless_local(limits.requests), "too-many-requests", "That is too fast. Wait a moment."
        )
        self.new_tables = Allowance(
            unless_local(limits.new_tables),
            "too-many-requests",
            "You have opened many tables. Wait a minute.",
        )
        self.new_lockers = Allowance(unless_local(limits.new_tables), *busy)
        self.wrong_codes = Allowance(
            limits.wrong_codes, "too-many-guesses", "Too many wrong codes. Wait a minute."
        )
        self.wrong_passwords = Allowance(
            limits.wrong_passwords, "too-many-guesses", "Too many wrong passwords. Wait a minute."
        )
        self._setup_seconds = Allowance(unless_local(limits.setup_seconds), *busy)
        self._query_seconds = Allowance(limits.query_seconds, *busy)
        self.lobbies = OpenLobbies(None if is_local else limits.lobbies_per_client)
        self.one_upload = asyncio.Lock()
        self._one_setup = asyncio.Lock()
        self._thinking = asyncio.Semaphore(limits.queries_at_once)
        self._queries_free = limits.queries_at_once + limits.queries_waiting
        self.sockets_free = limits.sockets if is_local else limits.sockets_per_client

    async def set_up(self, workers: Workers, job: Callable[[], T]) -> T:
        """One at a time, so that a client cannot take every worker."""
        async with self._one_setup:
            self._setup_seconds.check()
            return await workers.run(job, self._setup_seconds.charge)

    async def query(self, workers: Workers, job: Callable[[], T]) -> T:
        """A few at a time. More wait their turn: a whole club can be behind one address."""
        self._query_seconds.check()
        if not self._queries_free:
            raise Refused("too-much-work", "Wait for your last answers before you ask for more.")
        self._queries_free -= 1
        try:
            async with self._thinking:
                self._query_seconds.check()
                return await workers.run(job, self._query_seconds.charge)
        finally:
            self._queries_free += 1


class Clients:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._known: OrderedDict[tuple[str, bool], Client] = OrderedDict()
        self._sockets_free = limits.sockets

    def at(self, address: str, forwarded: bool) -> Client:
        """A client is local if it connects from this machine, and not by a proxy."""
        is_local = False
        with suppress(ValueError):
            ip = ip_address(address)
            if isinstance(ip, IPv6Address):
                # One IPv6 customer has a whole /64 to pick addresses from.
                address = str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
                ip = ip.ipv4_mapped or ip
            is_local = ip.is_loopback and not forwarded
        name = address, is_local
        if name not in self._known:
            self._known[name] = Client(self._limits, is_local)
            if len(self._known) > _MOST_REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(name)
        return self._known[name]

    @contextmanager
    def socket(self, client: Client, open_at_table: int) -> Iterator[None]:
        if not (
            self._sockets_free
            and client.sockets_free
            and open_at_table < self._limits.sockets_per_table
        ):
            raise Refused(
                "too-many-sockets", "Too many pages are open here. Close one, or try later."
            )
        self._sockets_free -= 1
        client.sockets_free -= 1
        try:
            yield
        finally:
            self._sockets_free += 1
            client.sockets_free += 1
