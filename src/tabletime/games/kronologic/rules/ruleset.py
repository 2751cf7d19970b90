"""A scenario on a board: its circuit, its possible answers, and the briefing that players get."""

from dataclasses import replace
from functools import cached_property, lru_cache

from tabletime.core import BadInput
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.case import Answer
from tabletime.games.kronologic.model.notes import Tick
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.cards import Paths
from tabletime.games.kronologic.rules.logic.answers import Key, all_answers, tidied
from tabletime.games.kronologic.rules.logic.circuit import Bit, Program
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.phrases import answer_thing, sentence, thing
from tabletime.games.kronologic.rules.scenarios import scenario_of, to_store
from tabletime.games.kronologic.wire.briefing import Briefing
from tabletime.games.kronologic.wire.view import Moment, Solution


class Ruleset:
    """Get one from `ruleset_of`: it takes milliseconds to build, and caches use its identity."""

    def __init__(self, board: Board, scenario: Scenario) -> None:
        self.board, self.scenario = board, scenario
        self.stored = to_store(scenario)
        self.moves = _with_stays(board) if scenario.may_stay else board
        """The board, where a place is adjacent to all that a character can be in next."""
        self.formula = Formula(scenario, board)
        self.form = tuple(part.field for part in self.formula.parts)
        self.briefing = Briefing(
            id=scenario.id,
            title=scenario.title,
            story=scenario.story or "",
            rule=scenario.rule,
            goal=scenario.question,
            ours=not scenario.published,
            shuffled=scenario.shuffled,
            form=self.form,
            grids=tuple(chart.grid for chart in self.formula.charts),
            may_stay=scenario.may_stay,
            poster=next(
                (p for p in board.place_names if p == scenario.poster), board.places[0].name
            ),
            source=None
            if isinstance(self.stored, str)
            else scenario.model_dump_json(exclude_defaults=True),
        )

    def new_world(self) -> World:
        """Every such world numbers the wires of the rule, the answer and the grids alike."""
        world, formula = World(self.moves, self.scenario.shuffled), self.formula
        for truth in (
            formula.holds,
            *(clause.truth for clause in formula.clauses),
            *(truth for part in formula.parts for blank in part.blanks for truth in blank),
            *(truth for chart in formula.charts for truth in chart.cells.values()),
        ):
            world.bit(truth)
        return world

    @cached_property
    def world(self) -> World:
        world = self.new_world()
        for beat in self.formula.beats:
            world.bit(beat.truth)
        return world

    @cached_property
    def holds(self) -> Bit:
        return self.world.bit(self.formula.holds)

    @cached_property
    def blanks(self) -> list[list[Bit]]:
        return [[*map(self.world.bit, blank)] for p in self.formula.parts for blank in p.blanks]

    @cached_property
    def cells(self) -> dict[Tick, Bit]:
        """Each cell of the grids, ticked."""
        return {
            Tick(chart.grid.id, *cell, "yes"): self.world.bit(truth)
            for chart in self.formula.charts
            for cell, truth in chart.cells.items()
        }

    @cached_property
    def answers(self) -> dict[Key, Answer]:
        return all_answers(self.form)

    @cached_property
    def order_blanks(self) -> slice:
        """Where the Times are shuffled, the part of a key that is their order."""
        start = 0
        for part, written in zip(self.formula.parts, self.scenario.answer.values(), strict=True):
            if written.order:
                return slice(start, start + len(part.blanks))
            start += len(part.blanks)
        return slice(0)

    def key(self, answer: Answer) -> Key | None:
        """None if this is no answer that the form can hold."""
        tidy = tidied(self.form, answer)
        return next((key for key, listed in self.answers.items() if listed == tidy), None)

    def bits(self, key: Key) -> list[Bit]:
        return [blank[choice] for blank, choice in zip(self.blanks, key, strict=True)]

    def tell(self, answer: Answer) -> str:
        things = {field.key: answer_thing(field, answer[field.key]) for field in self.form}
        if self.scenario.ending:
            return sentence(self.formula.worded(self.scenario.ending, things))
        return " ".join(sentence(f"{f.label}: {thing(*things[f.key])}") for f in self.form)

    def order(self, answer: Answer) -> tuple[int, ...]:
        """The true order of the Times. Where they are shuffled, the answer has it."""
        times = self.board.time_numbers
        key = self.key(answer) if self.scenario.shuffled else None
        return tuple(times[choice] for choice in key[self.order_blanks]) if key else tuple(times)

    def solution(self, paths: Paths, order: tuple[int, ...]) -> Solution | None:
        """What these paths amount to, or None if they break the scenario's rule."""
        world = self.world
        true = self._whole_formula.run(world.inputs(paths, order))
        chosen = [[n for n, bit in enumerate(blank) if true[bit]] for blank in self.blanks]
        key = tuple(choices[0] if len(choices) == 1 else -1 for choices in chosen)
        if not true[self.holds] or key not in self.answers:
            return None
        beats = [beat for beat in self.formula.beats if true[world.bit(beat.truth)]]
        return Solution(
            answer=self.answers[key],
            paths={who: tuple(paths[who]) for who in self.board.characters},
            order=order,
            ticks=tuple(tick for tick, bit in self.cells.items() if true[bit]),
            moments=tuple(self._moment(beat, paths) for beat in beats),
            story=self.tell(self.answers[key]),
        )

    @cached_property
    def _whole_formula(self) -> Program:
        facts = [*self.cells.values(), *(bit for blank in self.blanks for bit in blank)]
        facts += [self.world.bit(beat.truth) for beat in self.formula.beats]
        return self.world.program([self.holds, *facts])

    def _moment(self, beat: Beat, paths: Paths) -> Moment:
        where = {who: paths[who][beat.time - 1] for who in self.board.characters}
        characters = beat.characters or tuple(w for w in where if where[w] in beat.places)
        places = tuple(dict.fromkeys(where[who] for who in characters)) or beat.places
        return Moment(beat.time, characters, places, beat.text)


def _with_stays(board: Board) -> Board:
    places = (replace(place, adjacent=(place.name, *place.adjacent)) for place in board.places)
    return replace(board, places=tuple(places))


def ruleset_of(board: Board, scenario: str | Scenario) -> Ruleset:
    """Raises `BadInput` if the scenario is unknown or faulty, or does not suit the board."""
    return _kept(board, scenario if isinstance(scenario, str) else to_store(scenario))


@lru_cache(maxsize=48)
def _kept(board: Board, stored: str | Scenario) -> Ruleset:
    return Ruleset(board, scenario_of(stored))


def misfit(board: Board, scenario: str | Scenario) -> str | None:
    """Why this scenario cannot be played on this board, if that shows without a solver."""
    try:
        ruleset = ruleset_of(board, scenario)
    except BadInput as error:
        return str(error)
    if ruleset.formula.holds is False:
        return f"{ruleset.scenario.title} needs a board on which its rule can hold."
    return None
