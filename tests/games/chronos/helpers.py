"""Positions drawn as text, and played through the checked path with loaded dice.

In a drawing a number is the era with that TL, W is a TimeWarp, A to E are the Houses of seats 0
to 4, and a dot is empty. After any of these, @ marks the tile in question and * an expected answer.
"""

import base64
from collections import Counter

import tabletime
from tabletime.core import Library, Step
from tabletime.core.chance import SeededChance
from tabletime.core.position import Position
from tabletime.core.start import read_options
from tabletime.games.chronos.game import GAME
from tabletime.games.chronos.loader.choice import choose_setup
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.rules.state import Forces, State

HOUSES = "ABCDE"


def setup_of(**options):
    return choose_setup(read_options(GAME, options), Library())


def upload(text, name="mine.yaml"):
    data = text if isinstance(text, bytes) else text.encode()
    return {"name": name, "base64": base64.b64encode(data).decode()}


def variant(body, target=22):
    """An uploaded variant whose own lines begin at line 4."""
    return upload(f"format: tabletime-chronos/1\nname: Mine\ntarget: {target}\n{body}")


class Loaded(SeededChance):
    """Gives these draws, and then seeded ones."""

    def __init__(self, *draws):
        super().__init__(1)
        self._loaded = list(draws)

    def _next(self, bound):
        return self._loaded.pop(0) if self._loaded else super()._next(bound)


def throws(*pairs):
    """The draw that gives these 2D6 to the rolling players, in seat order."""
    return sum((6 * (a - 1) + b - 1) * 36**place for place, (a, b) in enumerate(pairs))


class Scene:
    """Seat 0 is on turn in round 1, then the others in order. Undrawn Houses lie far away."""

    def __init__(self, drawing, seats=3, phase="play", **options):
        self.setup = setup_of(**options)
        self.marked, tiles, houses = set(), {}, {}
        for y, row in enumerate(drawing.strip().splitlines()):
            for x, token in enumerate(row.split()):
                name = token.rstrip("*@")
                if "*" in token:
                    self.marked.add((x, y))
                if "@" in token:
                    self.here = x, y
                if name in HOUSES:
                    houses[x, y] = HOUSES.index(name)
                elif name != ".":
                    tiles[x, y] = self.tile(name)
        if phase == "play":
            houses |= {(50, 2 * s): s for s in range(seats) if s not in houses.values()}
        roster = tuple(sorted(u.name for u in self.setup.units for _ in range(u.count)))
        self._adopt(
            State(
                queue=tuple(range(seats)),
                forces=(Forces(reserve=roster),) * seats,
                order=tuple(range(seats)),
                round=int(phase == "play"),
                grid=Grid(self.setup, tiles, houses),
                phase=phase,
                scores=(0,) * seats,
                claims={},
                hands=((),) * seats,
                pool=tuple((Counter(self.setup.tiles) - Counter(tiles.values())).elements()),
                deals=1,
            )
        )

    def tile(self, tl):
        return "TimeWarp" if tl == "W" else next(e.name for e in self.setup.eras if e.tl == int(tl))

    def tiles(self, text):
        return tuple(map(self.tile, text.split()))

    @property
    def state(self):
        return self.position.state

    @property
    def view(self):
        return self.position.view(0)

    @property
    def outcome(self):
        return self.position.outcome

    def house(self, seat=0):
        return self.state.grid.house_of[seat]

    def set(self, **fields):
        self._adopt(self.state._replace(**fields))
        return self

    def deal(self, *hands, pool=None):
        dealt = tuple(map(self.tiles, hands)) + self.state.hands[len(hands) :]
        return self.set(hands=dealt, pool=self.state.pool if pool is None else self.tiles(pool))

    def put(self, *units, seat=0, at=None):
        forces = list(self.state.forces)
        for unit in units:
            forces[seat] = forces[seat].recruit(unit, at or self.here)
        return self.set(forces=tuple(forces))

    def again(self, seat=0):
        """Give this seat the next turn."""
        return self.set(queue=(seat, *(other for other in self.state.order if other != seat)))

    def offered(self, type, **fields):
        return [
            action
            for action in self.position.legal_actions(self.position.active_seats[0])
            if action.type == type and all(getattr(action, k) == v for k, v in fields.items())
        ]

    def targets(self, type, **fields):
        return {action.to for action in self.offered(type, **fields)}

    def play(self, type, *draws, seat=None, **fields):
        """Returns the move's first event."""
        seat = self.position.active_seats[0] if seat is None else seat
        self.position = self.position.after(seat, {"type": type, **fields}, chance=Loaded(*draws))
        return self.position.events[0].body

    def control(self, roll, unit="Leader", at=None):
        """`roll` is the face, read 1-10."""
        return self.play("control", roll - 1, unit=unit, at=at or self.here)

    def resign(self, seat):
        self.position = self.position.after(seat, cause="resign")

    def event(self, type):
        return next(e.body for e in self.position.events if e.body.type == type)

    def _adopt(self, state):
        self.position = Position(GAME, len(state.scores), 1, Step(state), None, 0, 0)


def turns(match, levels, seed=0):
    """Lets bots play, and yields the seat before each move."""
    bots = [tabletime.new_bot("chronos", level, seed + n) for n, level in enumerate(levels)]
    while match.outcome is None:
        seat = match.active_seats[0]
        yield seat
        match.apply(seat, bots[seat].choose(match.view(seat), match.legal_actions(seat)))


def played(levels, seed=0, until="over", **options):
    match = tabletime.new_match("chronos", len(levels), seed, options)
    for _ in turns(match, levels, seed):
        if match.view(None).phase == until:
            break
    return match
