"""The three levels of detective, and the random bot."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from tabletime.core import Bot
from tabletime.games.kronologic.deduction.outlook import Outlook, best_question, dice
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.actions import Action, Announce, Ask, Decline
from tabletime.games.kronologic.model.case import Question
from tabletime.games.kronologic.rules.cards import cells
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.wire.view import View

_GOOD_ENOUGH = 0.4
_RANDOM_NERVE = 0.05


class Detective(ABC):
    """Asks until it has proof, and never guesses. It keeps nothing between moves."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        knowledge = self._recall(view)
        exhausted = knowledge.exhausted
        asks = {
            a.question: a for a in actions if isinstance(a, Ask) and a.question not in exhausted
        }
        rng = dice(self._seed, knowledge)
        decline = next((action for action in actions if isinstance(action, Decline)), None)
        if self._is_ready(view) or not (asks or decline):
            proved = Solver(knowledge).proved_answer()
            if proved is not None:
                return _announcing(knowledge, proved, actions)
        if asks:
            return asks[self._question(knowledge, list(asks), rng)]
        # With nothing to ask or decline, it has been made to speak out of turn.
        return decline or _announcing(knowledge, rng.choice(Solver(knowledge).answers()), actions)

    def _recall(self, view: View) -> Knowledge:
        """Only the hard bot takes notes on its rivals' questions."""
        own = tuple(c.card for c in view.clues if view.seat in c.asked_by or c.card.replay)
        return replace(Knowledge.of_view(view), cards=own)

    def _is_ready(self, view: View) -> bool:
        return True

    @abstractmethod
    def _question(self, knowledge: Knowledge, fresh: list[Question], rng: Random) -> Question: ...


class Easy(Detective):
    """Asks at random, and is never quick enough for silver."""

    def _is_ready(self, view: View) -> bool:
        asked = view.investigators[view.seat or 0].questions
        return view.medals is None or asked > view.medals.silver

    def _question(self, knowledge: Knowledge, fresh: list[Question], rng: Random) -> Question:
        given = {(sighting.character, sighting.time) for sighting in knowledge.given}
        unknown = [
            question
            for question in fresh
            if any(
                (c.character, c.time) not in given
                for c in cells(knowledge.board, question).values()
            )
        ]
        return rng.choice(unknown or fresh)


class Medium(Detective):
    """Asks any question that promises a fair share of what the best one does."""

    def _question(self, knowledge: Knowledge, fresh: list[Question], rng: Random) -> Question:
        gains = Outlook(knowledge, rng.getrandbits(64)).gains()
        most = max(gains[question] for question in fresh)
        return rng.choice([q for q in fresh if gains[q] >= min(most, most * _GOOD_ENOUGH)])


class Hard(Detective):
    """Asks the question that promises most."""

    def _recall(self, view: View) -> Knowledge:
        return Knowledge.of_view(view)

    def _question(self, knowledge: Knowledge, fresh: list[Question], rng: Random) -> Question:
        return best_question(knowledge, self._seed, fresh)


class Haphazard:
    """The random bot. It mostly asks, or its games would end on the first move."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        asked = [player.questions for player in view.investigators]
        rng = Random(f"{self._seed}:{view.seat}:{view.round}:{asked}:{view.window}")
        answers = [action for action in actions if isinstance(action, Announce)]
        careful = [action for action in actions if isinstance(action, Ask | Decline)]
        return rng.choice(careful if careful and rng.random() > _RANDOM_NERVE else answers)


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": Haphazard,
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
}


def _announcing(knowledge: Knowledge, key: Key, actions: Sequence[Action]) -> Action:
    return actions[actions.index(Announce(knowledge.ruleset.answers[key]))]
