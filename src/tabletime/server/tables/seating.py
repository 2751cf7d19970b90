"""Who sits where, and who may change that. Pure functions of a table's row."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from tabletime.core import AnyGame, Plan
from tabletime.core.words import counted
from tabletime.server.errors import Refused, not_started
from tabletime.server.tables.names import look_alike
from tabletime.store.rows import Roster, Sitter, TableRow


def seat_named(roster: Roster, name: int | str) -> int:
    """The seat that a request names, by its id or by its number."""
    for seat, sitter in enumerate(roster.seats):
        if str(name) in (sitter.id, str(seat)):
            return seat
    raise Refused("no-such-seat", "That seat is not at this table, or no longer is.")


def find_seat(roster: Roster, key: str | None) -> int | None:
    if key is not None:
        for seat, sitter in enumerate(roster.seats):
            if key in (sitter.key, sitter.loan_key):
                return seat
    return None


def viewer(roster: Roster, key: str | None) -> int | None:
    """The caller's seat, or None for a spectator. A dead token is refused, not demoted."""
    seat = find_seat(roster, key)
    if key is not None and seat is None:
        raise Refused("bad-token", "This seat is no longer yours. Ask the host for a new link.")
    return seat


def player(roster: Roster, key: str | None) -> int:
    seat = viewer(roster, key)
    if seat is None:
        raise Refused("token-needed", "Only a seated player can do this. Join the table first.")
    return seat


def is_host(roster: Roster, key: str | None) -> bool:
    # Borrowing the host's seat does not borrow the right to delete the table.
    return player(roster, key) == roster.host and roster.seats[roster.host].key == key


def require_host(roster: Roster, key: str | None, *, or_any_player: bool = False) -> None:
    if not (is_host(roster, key) or or_any_player):
        raise Refused("host-only", "Only the host can do this.")


def require_owner_or_host(
    roster: Roster, key: str | None, seat: int, *, or_any_player: bool = False
) -> None:
    if not (is_host(roster, key) or or_any_player) and sitter_at(roster, seat).key != key:
        raise Refused("not-your-seat", "Only the host can do this to someone else's seat.")


def require_lobby(row: TableRow) -> None:
    if row.status != "lobby":
        raise Refused(
            "already-started", "This game has started. You can watch, or ask the host for a seat."
        )


def require_playing(row: TableRow) -> None:
    if row.status == "lobby":
        raise not_started()
    if row.status != "playing":
        raise Refused("game-over", "The game is over.")


def require_over(row: TableRow) -> None:
    if row.status in ("lobby", "playing"):
        raise Refused("not-over", "This opens once the game is over.")


def sitter_at(roster: Roster, seat: int) -> Sitter:
    if not 0 <= seat < len(roster.seats):
        raise Refused("no-such-seat", "This table has no such seat.")
    return roster.seats[seat]


def with_sitter(roster: Roster, seat: int, **changes: Any) -> Roster:
    changed = replace(sitter_at(roster, seat), **changes)
    return replace(roster, seats=(*roster.seats[:seat], changed, *roster.seats[seat + 1 :]))


def with_plan(roster: Roster, plan: Plan) -> Roster:
    if len(roster.seats) > plan.max_seats:
        over = counted(len(roster.seats) - plan.max_seats, "player")
        raise Refused("table-full", f"That seats {plan.max_seats} at most, so {over} must sit out.")
    source = str(plan.source.resolve()) if plan.source else None
    return replace(
        roster,
        min_seats=plan.min_seats,
        max_seats=plan.max_seats,
        labels=plan.labels,
        source=source,
        notice=None,
    )


def seat_down(row: TableRow, sitter: Sitter) -> Roster:
    require_lobby(row)
    roster = row.roster
    if len(roster.seats) >= roster.max_seats:
        raise Refused("table-full", "Every seat is taken. You can still watch.")
    _require_free(roster, sitter.name)
    return replace(roster, seats=(*roster.seats, sitter))


def rename(roster: Roster, seat: int, name: str) -> Roster:
    _require_free(with_sitter(roster, seat, name=""), name)
    return with_sitter(roster, seat, name=name, unnamed=False)


def new_bot(roster: Roster, level: str) -> Sitter:
    names = (f"{level[0].upper()}{level[1:]} bot" + (f" {n}" if n > 1 else "") for n in count(1))
    return Sitter(next(name for name in names if not _is_taken(roster, name)), bot=level)


def stand_in_level(game: AnyGame) -> str | None:
    """A middling bot: it should neither throw an absent player's game nor win it for them."""
    return game.bot_levels[(len(game.bot_levels) - 1) // 2] if game.bot_levels else None


def vacate(row: TableRow, game: AnyGame, seat: int) -> Roster:
    """In a lobby the seat goes. In a match it must stay, so a bot minds it if the game has one."""
    roster, sitter = row.roster, sitter_at(row.roster, seat)
    if row.status == "lobby":
        return _keeping(roster, [other for other in roster.seats if other is not sitter])
    bot = sitter.bot or (stand_in_level(game) if row.status == "playing" else None)
    roster = with_sitter(
        _revoking(roster, seat), seat, bot=bot, left=True, holding=False, invited=False
    )
    return _with_a_host(roster) if seat == roster.host else roster


def reissue(row: TableRow, seat: int, key: str) -> Roster:
    """Give a seat a new token, and end its old ones."""
    roster = with_sitter(_revoking(row.roster, seat), seat, key=key, left=False)
    if row.roster.seats[seat].key is None:
        roster = with_sitter(roster, seat, invited=True, unnamed=True)
    return _with_a_host(roster) if roster.host is None else roster


def arrive(roster: Roster, key: str | None) -> Roster:
    """A newcomer's bot makes way when their token is first used."""
    seat = find_seat(roster, key)
    if seat is None or not roster.seats[seat].invited:
        return roster
    return with_sitter(roster, seat, bot=None, invited=False, clock_from=time.time())


def lend(roster: Roster, seat: int, to: str | None, loan_key: str) -> Roster:
    """Whoever asks with a borrowed token is still the same borrower."""
    asker = player(roster, to)
    borrower = asker if roster.seats[asker].key == to else roster.seats[asker].borrower
    return with_sitter(roster, seat, loan_key=loan_key, borrower=borrower)


def without_loans(roster: Roster) -> Roster:
    return replace(roster, seats=tuple(replace(sitter, loan_key=None) for sitter in roster.seats))


def for_rematch(roster: Roster, present: set[int]) -> Roster:
    """The same people and bots, with the same tokens, but those who left."""
    # Nobody could start a table whose host has gone home.
    if present and roster.host not in present:
        roster = replace(roster, host=min(present))
    kept = _keeping(roster, [sitter for sitter in roster.seats if not sitter.left])
    seats = tuple(
        Sitter(
            s.name,
            s.key,
            bot=s.bot if s.invited or not s.key else None,
            id=s.id,
            invited=s.invited,
            unnamed=s.unnamed,
        )
        for s in kept.seats
    )
    return replace(kept, seats=seats, rematch=None, handled=())


def for_another_game(roster: Roster, present: set[int], watchers: Sequence[int | str]) -> Roster:
    """Only the people come along: the next game may have no bots, and a turn clock needs them."""
    watching = {roster.seats[seat_named(roster, name)].id for name in watchers}
    again = for_rematch(roster, present)
    playing = [s for s in again.seats if s.key and not s.invited and s.id not in watching]
    if not playing:
        raise Refused("too-few-players", "Somebody has to play. Choose fewer to watch.")
    return replace(_keeping(again, playing), turn_clock=None)


def _revoking(roster: Roster, seat: int) -> Roster:
    """End every token for a seat, and those that its person has borrowed."""
    for other, sitter in enumerate(roster.seats):
        if seat in (other, sitter.borrower):
            roster = with_sitter(roster, other, loan_key=None, borrower=None)
    return with_sitter(roster, seat, key=None)


def _keeping(roster: Roster, seats: list[Sitter]) -> Roster:
    host = None if roster.host is None else roster.seats[roster.host]
    kept = replace(roster, seats=tuple(seats))
    return replace(kept, host=seats.index(host)) if host and host in seats else _with_a_host(kept)


def _with_a_host(roster: Roster) -> Roster:
    return replace(roster, host=next((seat for seat, s in enumerate(roster.seats) if s.key), None))


def _require_free(roster: Roster, name: str) -> None:
    if _is_taken(roster, name):
        raise Refused("name-taken", "Someone here has that name. Choose another.")


def _is_taken(roster: Roster, name: str) -> bool:
    return any(look_alike(sitter.name, name) for sitter in roster.seats)
