"""Finds a minimal set of clues that cannot all be true."""

from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.deduction.soundness import check_logic
from tabletime.games.kronologic.model.case import Card, Sighting
from tabletime.games.kronologic.rules.cards import cells, given_for, is_replay
from tabletime.games.kronologic.rules.knowledge import Knowledge


class Contradiction(NamedTuple):
    clues: list[Sighting | Card]
    why: str


def find_contradiction(knowledge: Knowledge) -> Contradiction | None:
    check_logic(knowledge.ruleset)
    solver = Solver(knowledge)
    if solver.allows():
        return next(filter(None, (_breaks_k9(knowledge, card) for card in knowledge.cards)), None)
    suspects = {clue: solver.vocabulary.bits(clue) for clue in knowledge.clues}
    clues = solver.conflict(suspects, solver.rule)
    without_rule = [bit for clue in clues for bit in suspects[clue]]
    if solver.consistent(without_rule):
        return Contradiction(
            clues, f"The scenario's rule forbids it: {solver.ruleset.scenario.rule}"
        )
    return Contradiction(clues, "No paths from place to adjacent place fit all of this.")


def _breaks_k9(knowledge: Knowledge, card: Card) -> Contradiction | None:
    """A replay says that there was nothing new to show, and a fact that is shown is new."""
    question = card.question
    if card.replay and not is_replay(set(knowledge.given), question, card.count):
        why = (
            "This card has the replay icon, but its window would show something that is not "
            "starting information."
        )
        return Contradiction([card], why)
    if card.private is None:
        return None
    for sighting in given_for(knowledge.given, question):
        if question.place is None or sighting == cells(knowledge.board, question)[card.private]:
            return Contradiction([sighting, card], "A card never shows starting information.")
    return None
