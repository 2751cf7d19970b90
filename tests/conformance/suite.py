"""The promises of the game contract, checked by random play. It fits any game."""

import json
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

import pytest

from tabletime.core import AnyGame, IllegalAction, Library, Step
from tabletime.core.codec import adapter, parse, to_data, to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.match import Match
from tabletime.core.position import Position
from tabletime.core.record import SavedMatch
from tabletime.core.start import make_bot, new_record, read_options
from tabletime.files.saved_match import read_saved_match

LIBRARY = Library(any_path=True)
# Costly promises are checked at every move at first, then at every so many.
SAMPLE_EVERY = 7
REDRAWS = 2


@dataclass(frozen=True)
class Profile:
    """What the suite must be told about a game. It is `PROFILE` in tests/games/<id>/profile.py."""

    game: AnyGame
    options: list[dict]
    """Between them, these use every option. Each is played at every seat count it allows."""
    redraw: Callable
    """`redraw(state, seat, rng)`: a state with other secrets, which this seat cannot tell apart."""
    moves: int = 60
    """How far random play goes. Then the seats resign one by one, which must end the match."""

    def tables(self):
        for options in self.options:
            plan = self.game.plan(read_options(self.game, options), LIBRARY)
            for seats in range(plan.min_seats, plan.max_seats + 1):
                yield options, seats


def play(profile, options, seats, seed):
    """Every position of one random match, with moves out of turn, undos, skips and resignations."""
    record = new_record(profile.game, options, seats, seed, LIBRARY)
    rng, bot = Random(seed), make_bot(profile.game, "random", seed)
    positions = list(record.positions())
    while not (position := positions[-1]).outcome and position.seq < profile.moves:
        check_turn(position)
        movers = [seat for seat in range(seats) if position.legal_actions(seat)]
        seat = rng.choice(movers if rng.random() < 0.15 else position.active_seats)
        if position.move and position.undoable(position.move.seat) and rng.random() < 0.15:
            positions.append(position.after(position.move.seat, cause="undo", to_store=True))
        elif position.fallback(seat) is not None and rng.random() < 0.1:
            positions.append(position.after(seat, cause="skip", to_store=True))
        else:
            action = bot.choose(position.view(seat), position.legal_actions(seat))
            positions.append(position.after(seat, action, to_store=True))
    for seat in rng.sample(range(seats), seats):
        if not positions[-1].outcome and seat not in positions[-1].out_seats:
            positions.append(position := positions[-1].after(seat, cause="resign"))
            assert position.outcome or seat in position.out_seats, "a seat that resigns is out"
            check_turn(position)
    moves = tuple(position.move for position in positions[1:])
    return replace(record, moves=moves), positions


def transcript(positions):
    """All that anyone is sent during a match, and all that is stored."""
    frames = [sent(position, seat) for position in positions for seat in viewers(position)]
    return [*frames, to_json([position.move for position in positions])]


def viewers(position):
    return [None, *range(position.seats)]


def sent(position, seat):
    return to_json([position.view(seat), list(position.legal_actions(seat)), heard(position, seat)])


def heard(position, seat):
    return [event.body for event in position.events if event.reaches(seat)]


def redrawn(profile, position, seat, rng):
    step = Step(profile.redraw(position.state, seat, rng))
    return Position(position.game, position.seats, position.seed, step, None, position.seq, 0)


def check(profile, options, seats, seed=1):
    record, positions = play(profile, options, seats, seed)
    rng = Random(seed)
    assert positions[-1].outcome, "a match ends once every seat has resigned"
    assert set(positions[-1].outcome.winners) <= set(range(seats)), "winners are seats"
    seen = []
    for position in positions:
        if position.seq < SAMPLE_EVERY or position.seq % SAMPLE_EVERY == 0 or position.outcome:
            check_json(position)
            check_actions(position, seen, rng)
            check_secrets(profile, position, rng)
            check_purity(position, rng)
    for before, after in pairwise(positions):
        if after.undone_by is None:
            check_events(profile, before, after, rng)
            check_undo(profile, before, after, rng)
    check_replay(record, positions)


def check_turn(position):
    if position.outcome:
        return
    assert position.active_seats, "a live match waits for someone"
    for seat in position.active_seats:
        assert position.legal_actions(seat), "an active seat has an action"
    for seat in position.out_seats:
        assert not position.legal_actions(seat), "a seat that is out has no action"
    if position.game.timer(position.state):
        for seat in position.active_seats:
            assert position.fallback(seat) is not None, (
                "a timer has a fallback for each active seat"
            )


def check_json(position):
    types = position.game.types
    for seat in viewers(position):
        view = position.view(seat)
        assert parse(types.view, to_data(view), "view") == view, "a view is what its type says"
        assert adapter(types.view).dump_json(view).decode() == to_json(view), (
            "a view has one JSON form"
        )
    for event in position.events:
        assert parse(types.event, to_data(event.body), "event") == event.body, "so is an event"


def check_actions(position, seen, rng):
    for seat in range(position.seats):
        legal = list(position.legal_actions(seat))
        assert len(set(legal)) == len(legal), "no action is listed twice"
        for action in rng.sample(legal, min(3, len(legal))):
            after = position.after(seat, json.loads(to_json(action)))
            assert after.move.action == action, "an action's JSON plays as that action"
            seen.append(action)
        for action in rng.sample(seen, min(5, len(seen))):
            if action not in legal:
                with pytest.raises(IllegalAction, match=r"\w+ .*[.?]$"):
                    position.after(seat, action)
        with pytest.raises(IllegalAction):
            position.after(seat, {"type": "no-such-action"})


def check_secrets(profile, position, rng):
    game = position.game
    if position.outcome:
        return
    for seat in viewers(position):
        other = profile.redraw(position.state, seat, rng)
        assert to_json(game.view(other, seat)) == to_json(position.view(seat)), (
            "views hold no secret"
        )
        if seat is not None:
            same = list(game.actions(other, seat)) == list(position.legal_actions(seat))
            assert same, "actions betray no secret"
        if not game.has_secrets:
            assert all(event.audience is None for event in position.events), "no private events"


def check_events(profile, before, after, rng):
    """Make the same move over other secrets. Whoever sees no difference must hear of none."""
    if after.outcome or not before.game.has_secrets:
        return
    for seat in viewers(before):
        try:
            other = redrawn(profile, before, seat, rng).replay(after.move._replace(digest=None))
        except DamagedMatch:
            continue
        if other.view(seat) == after.view(seat):
            assert heard(other, seat) == heard(after, seat), "events tell no more than the view"


def check_undo(profile, before, after, rng):
    """What can be taken back looks the same to its mover, whatever secrets lay behind it."""
    mover, action = after.move.seat, after.move.action
    if not after.undoable(mover):
        return
    assert not after.move.draws, "no undo rerolls a die"
    undone = after.after(mover, cause="undo")
    assert undone.state == before.state, "an undo restores the state"
    assert undone.after(mover, action).state == after.state, "an undone move can be made again"
    for _ in range(REDRAWS):
        other = redrawn(profile, before, mover, rng).after(mover, action)
        assert sent(other, mover) == sent(after, mover), "no undo gains knowledge"


def check_purity(position, rng):
    if position.outcome:
        return
    game, seat = position.game, position.active_seats[0]
    before = pickle.loads(pickle.dumps(position.state))
    action = rng.choice(position.legal_actions(seat))
    first, second = position.after(seat, action), position.after(seat, action)
    assert first.state == second.state, "a move always gives the same state"
    assert position.state == before, "a move leaves the old state as it was"
    view, legal = position.view(seat), position.legal_actions(seat)
    picks = [make_bot(game, "random", 5).choose(view, legal) for _ in range(2)]
    assert picks[0] == picks[1] in legal, "an equal view and seed give an equal, legal move"


def check_replay(record, positions):
    data = to_json(SavedMatch.of(record)).encode()
    loaded, _ = read_saved_match(data, "match.json", lambda _: record.game)
    assert loaded.setup == record.setup, "a setup survives saving"
    # Another seed shows that replay takes its luck from the log.
    reseeded = replace(loaded, seed=0)
    assert [p.state for p in reseeded.positions()] == [p.state for p in positions], (
        "replay is exact"
    )
    assert Match(loaded).outcome == positions[-1].outcome
