"""Plays bots' turns and runs out timers.

Every server that holds a table does this. Each duty is checked again inside the table's
transaction, so only the first server to store it has any effect.
"""

import asyncio
import logging
import time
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

_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 8.0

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
        retry = _FIRST_RETRY_SECONDS
        while not (table.closed or table.shelved) and (duties := table.duties()):
            changed.clear()
            duty = min(duties)
            wait = duty.at - time.time()
            if wait <= 0:
                try:
                    await self._carry_out(table, duty)
                    retry = _FIRST_RETRY_SECONDS
                    continue
                except Exception as error:
                    expected = isinstance(error, TabletimeError)
                    log.warning(
                        "Table %s will retry a %s: %s",
                        table.row.code,
                        duty.kind,
                        error,
                        exc_info=not expected,
                    )
                    wait, retry = retry, min(2 * retry, _LONGEST_RETRY_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), wait)
        del self._minding[table]

    async def _carry_out(self, table: Table, duty: Duty) -> None:
        position, action = table.started.position, None
        table.used_at = time.monotonic()
        if level := duty.kind == "bot" and table.row.roster.seats[duty.seat].bot:
            view, actions = position.view(duty.seat), list(position.legal_actions(duty.seat))
            job = partial(choose_move, table.game, level, _bot_seed(position), view, actions)
            action = await self._workers.run(job)

        async def decide() -> None:
            if table.started.position is not position or duty not in table.duties():
                return
            if duty.kind == "stand-in":
                bot = seating.stand_in_level(table.game)
                roster = seating.with_sitter(table.row.roster, duty.seat, bot=bot, holding=False)
                await table.save(replace(table.row, roster=roster))
            else:
                await table.move(duty.seat, action, "play" if duty.kind == "bot" else "timeout")

        await table.transact(decide)


def _bot_seed(position: Position) -> int:
    """The same on every server and after a restart, and no clue to the match's own seed."""
    return int.from_bytes(
        blake2b(b"bot:%d:%d" % (position.seed, position.seq), digest_size=7).digest()
    )
