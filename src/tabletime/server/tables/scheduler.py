"""Plays bots' turns and runs out timers.

Every server that holds a table does this. Each duty is checked again inside the table's
transaction, so only the first server to store it has any effect.
"""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2b

from tabletime.core import TabletimeError
from tabletime.core.position import Position
from tabletime.server.tables import seating
from tabletime.server.tables.clock import Duty
from tabletime.server.tables.table import Table
from tabletime.server.work.jobs import choose_move
from tabletime.server.work.workers import Workers
from tabletime.store.errors import Unavailable
from tabletime.store.rows import Roster, TableRow

_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 8.0
_MOST_FAILURES = 3

_Attempt = tuple[int, str, int]
"""An entry of `Roster.given_up`."""

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._minding: dict[Table, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def notice(self, table: Table) -> None:
        """Call this whenever a table has changed."""
        if table in self._minding:
            self._minding[table][1].set()
        elif table.duties():
            changed = asyncio.Event()
            self._minding[table] = asyncio.create_task(self._mind(table, changed)), changed

    def stop(self) -> None:
        for task, _ in self._minding.values():
            task.cancel()

    async def _mind(self, table: Table, changed: asyncio.Event) -> None:
        failures: Counter[_Attempt] = Counter()
        retry = _FIRST_RETRY_SECONDS
        while not (table.closed or table.shelved) and (duties := table.duties()):
            changed.clear()
            duty = min(duties)
            wait = duty.at - time.time()
            if wait <= 0:
                attempt = table.row.seq, duty.kind, duty.seat
                try:
                    if failures[attempt] < _MOST_FAILURES:
                        await self._carry_out(table, duty)
                    else:
                        await table.reseat(partial(_giving_up, attempt))
                    failures.pop(attempt, None)
                    retry = _FIRST_RETRY_SECONDS
                    continue
                except Exception as error:
                    # A database that is down is waited for, however long it takes.
                    failures[attempt] += not isinstance(error, Unavailable)
                    log.warning(
                        "Table %s failed at a %s: %s",
                        table.row.code,
                        duty.kind,
                        error,
                        exc_info=not isinstance(error, TabletimeError),
                    )
                    wait, retry = retry, min(2 * retry, _LONGEST_RETRY_SECONDS)
                    if failures[attempt] == _MOST_FAILURES and not isinstance(error, Unavailable):
                        continue
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), wait)
        del self._minding[table]

    async def _carry_out(self, table: Table, duty: Duty) -> None:
        position, action = table.started.position, None
        table.used_at = time.monotonic()
        if level := duty.kind == "bot" and table.row.roster.seats[duty.seat].bot:
            action = await self._choose(position, duty.seat, level)

        async def decide() -> None:
            if table.started.position is not position or duty not in table.duties():
                return
            if duty.kind == "stand-in":
                bot = seating.stand_in_level(table.game)
                roster = seating.with_sitter(
                    table.row.roster, duty.seat, bot=bot, holding=False, timed_out=True
                )
                await table.save(replace(table.row, roster=roster))
            else:
                await table.move(duty.seat, action, "play" if duty.kind == "bot" else duty.kind)

        await table.transact(decide)

    async def _choose(self, position: Position, seat: int, level: str) -> object:
        game, view, actions = position.game, position.view(seat), list(position.legal_actions(seat))
        job = partial(choose_move, game, level, _bot_seed(position), view, actions)
        if level not in game.own_bots:
            return await self._workers.run(job)
        # A bot that the server's owner is still writing should not stop the game.
        try:
            action = await self._workers.run(job)
            position.after(seat, action)
        except TabletimeError as fault:
            log.error('The bot "%s" failed, and a random move is played. %s', level, fault.message)
            return await self._choose(position, seat, "random")
        return action


def stuck_notice(row: TableRow) -> str | None:
    """What to tell a table at which the server has given up."""
    for seq, kind, seat in row.roster.given_up if row.status == "playing" else ():
        if seq == row.seq and (kind != "bot" or row.roster.seats[seat].bot):
            who = "A bot" if kind == "bot" else "The timer"
            return (
                f"{who} could not move for {row.roster.seats[seat].name}, and has stopped trying. "
                "The host can choose a bot for that seat, give it to a person, or end the game."
            )
    return None


def _giving_up(attempt: _Attempt, row: TableRow) -> Roster:
    current = (earlier for earlier in row.roster.given_up if earlier[0] == row.seq)
    return replace(row.roster, given_up=(*current, attempt))


def _bot_seed(position: Position) -> int:
    """The same on every server and after a restart, and no clue to the match's own seed."""
    return int.from_bytes(
        blake2b(b"bot:%d:%d" % (position.seed, position.seq), digest_size=7).digest()
    )
