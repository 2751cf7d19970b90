"""A scenario on a board: its circuit, its possible answers, and the briefing that players get."""

from functools import cached_property, lru_cache

from tabletime.games.kronologic.model.case import Answer, Board
from tabletime.games.kronologic.model.notes import Tick
from tabletime.games.kronologic.rules.cards import Paths
from tabletime.games.kronologic.rules.logic.answers import Key, all_answers, tidied
from tabletime.games.kronologic.rules.logic.circuit import Bit, Program
from tabletime.games.kronologic.rules.logic.formula import Beat
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.phrases import answer_words
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.briefing import Briefing
from tabletime.games.kronologic.wire.view import Moment, Solution


class Ruleset:
    """Get one from `ruleset_of`: it takes milliseconds to build, and caches use its identity."""

    def __init__(self, board: Board, scenario_id: str) -> None:
        self.board = board
        self.scenario = scenario = SCENARIOS[scenario_id]
        self.world = World(board, scenario.shuffled)
        self.formula = scenario.read(self.world)
        self.blanks = [blank for part in self.formula.answer for blank in part.blanks]
        self.form = tuple(part.field for part in self.formula.answer)
        self.answers = all_answers(self.form)
        self.briefing = Briefing(
            id=scenario.id,
            title=scenario.title,
            story=scenario.story,
            rule=scenario.rule,
            goal=scenario.goal,
            ours=scenario.ours,
            shuffled=scenario.shuffled,
            form=self.form,
            grids=tuple(chart.grid for chart in self.formula.charts),
        )

    def key(self, answer: Answer) -> Key | None:
        """None if this is no answer that the form can hold."""
        tidy = tidied(self.form, answer)
        return next((key for key, listed in self.answers.items() if listed == tidy), None)

    def bits(self, key: Key) -> list[Bit]:
        return [blank[choice] for blank, choice in zip(self.blanks, key, strict=True)]

    def tell(self, answer: Answer) -> str:
        return self.scenario.ending.format_map(answer_words(answer))

    def order(self, answer: Answer) -> tuple[int, ...]:
        """The true order of the Times. Where they are shuffled, it is the answer."""
        times = self.board.time_numbers
        key = self.key(answer) if self.scenario.shuffled else None
        return tuple(times[choice] for choice in key) if key else tuple(times)

    def solution(self, paths: Paths, order: tuple[int, ...]) -> Solution | None:
        """What these paths amount to, or None if they break the scenario's rule."""
        true = self._whole_formula.run(self.world.inputs(paths, order))
        if not true[self.formula.holds]:
            return None
        key = tuple([true[bit] for bit in blank].index(True) for blank in self.blanks)
        return Solution(
            answer=self.answers[key],
            paths={who: tuple(paths[who]) for who in self.board.characters},
            order=order,
            ticks=tuple(
                Tick(chart.grid.id, row, column, "yes")
                for chart in self.formula.charts
                for (row, column), bit in chart.bits.items()
                if true[bit]
            ),
            moments=tuple(self._moment(b, paths) for b in self.formula.beats if true[b.bit]),
            story=self.tell(self.answers[key]),
        )

    @cached_property
    def _whole_formula(self) -> Program:
        formula = self.formula
        facts = [bit for chart in formula.charts for bit in chart.bits.values()]
        facts += [bit for blank in self.blanks for bit in blank]
        return self.world.program([formula.holds, *facts, *(beat.bit for beat in formula.beats)])

    def _moment(self, beat: Beat, paths: Paths) -> Moment:
        where = {who: paths[who][beat.time - 1] for who in self.board.characters}
        characters = beat.characters or tuple(w for w in where if where[w] in beat.places)
        places = tuple(dict.fromkeys(where[who] for who in characters))
        return Moment(beat.time, characters, places, beat.text)


@lru_cache(maxsize=16)
def ruleset_of(board: Board, scenario_id: str) -> Ruleset:
    return Ruleset(board, scenario_id)
