"""Suggests a question: the one that the hard bot would ask."""

from tabletime.games.kronologic.bots import best_question
from tabletime.games.kronologic.deduction.knowledge import Knowledge
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.phrases import asking, counted
from tabletime.games.kronologic.wire.help import NoParams, Suggestion
from tabletime.games.kronologic.wire.view import View


def suggest(view: View, seat: int | None, params: NoParams) -> Suggestion:
    knowledge = Knowledge.of_view(view)
    left = len(Solver(knowledge).answers())
    if left == 1:
        return Suggestion(None, "You need no more questions: your clues prove the answer.")
    question = best_question(knowledge, seed=0)
    text = (
        f"Ask about {asking(question)}. Your clues leave {counted(left, 'answer')}, and this card "
        "is the likeliest to tell them apart."
    )
    if any(card.question == question for card in knowledge.cards):
        text += " A rival has asked it, but you have not seen its private part."
    return Suggestion(question, text)
