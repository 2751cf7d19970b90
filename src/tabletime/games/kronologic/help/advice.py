"""Suggests a question: the hard bot's, or else the one that spares the hints a leap."""

from dataclasses import replace
from random import Random

from tabletime.games.kronologic.deduction.outlook import best_question
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.pencil import at_a_glance, worked_out
from tabletime.games.kronologic.help.plan import Planner
from tabletime.games.kronologic.help.reasoning.facts import Candidates
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.trail import Trail
from tabletime.games.kronologic.help.reasoning.translation import Translation
from tabletime.games.kronologic.model.case import Card, Question
from tabletime.games.kronologic.model.notes import Sheet
from tabletime.games.kronologic.rules.cards import cells, questions, read_paths
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.phrases import asking, counted
from tabletime.games.kronologic.wire.help import NoParams, Suggestion
from tabletime.games.kronologic.wire.view import View

_GENTLE_LEVELS = (1, 2, 3)
_QUESTIONS_TRIED = 10


def suggest(view: View, seat: int | None, params: NoParams) -> Suggestion:
    knowledge = Knowledge.of_view(view)
    if not view.briefing.form:
        return Suggestion(None, "With no scenario there is no answer to ask for.")
    solver = Solver(knowledge)
    answers = solver.answers()
    if len(answers) == 1:
        if not may_leap(view):
            translation = Translation(Puzzle(knowledge))
            planner = from_scratch(translation, solver)
            if not planner.reaches(answers[0]) and (found := shortcut(solver, planner, *answers)):
                return found
        return Suggestion(None, "You need no more questions: your clues prove the answer.")
    question = best_question(knowledge, seed=0)
    text = (
        f"Ask about {asking(question)}. Your clues leave {counted(len(answers), 'answer')}, and "
        "this card is the likeliest to tell them apart."
    )
    if any(card.question == question for card in knowledge.cards):
        text += " A rival has asked it, but you have not seen its private part."
    return Suggestion(question, text)


def may_leap(view: View) -> bool:
    return view.level not in _GENTLE_LEVELS


def from_scratch(translation: Translation, solver: Solver) -> Planner:
    """A planner for an empty sheet."""
    puzzle = translation.puzzle
    return Planner(
        translation, solver, at_a_glance(puzzle, worked_out(puzzle, solver, Sheet(), ()))
    )


def shortcut(solver: Solver, stuck: Planner, key: Key) -> Suggestion | None:
    """The question after which plain steps get furthest, in a world that fits the clues."""
    knowledge, reached = solver.knowledge, stuck.reached
    board, exhausted = knowledge.board, knowledge.exhausted
    if not (fresh := [question for question in questions(board) if question not in exhausted]):
        return None
    doubt = _doubt(reached, stuck.proved)
    spots = {q: {(c.character, c.time) for c in cells(board, q).values()} for q in fresh}
    places = {u.spot: values for u, values in reached.items() if u.spot}

    def bearing(question: Question) -> float:
        if question.place is None:
            return sum(doubt[who, question.time or 0] for who in board.characters) / 3 + 2 * sum(
                doubt[spot] for spot in spots[question]
            )
        return sum(doubt[spot] for spot in spots[question] if question.place in places[spot])

    (witness,) = Solver(knowledge, fresh=True).rivals(None, 1, Random(0))
    paths = witness.paths(board)

    def left_after(question: Question) -> tuple[int, ...]:
        count, facts = read_paths(board, paths, knowledge.given, question)
        card = Card(question, count, not facts, facts[0] if facts else None)
        others = tuple(other for other in knowledge.cards if other.question != question)
        return _left(replace(knowledge, cards=(*others, card)), reached, key)

    likely = sorted(fresh, key=bearing, reverse=True)[:_QUESTIONS_TRIED]
    question = min(likely, key=left_after)
    text = (
        "Your clues prove the answer, but only by a long argument. "
        f"Ask about {asking(question)} to shorten it."
    )
    return Suggestion(question, text)


def _doubt(reached: Candidates, proved: Candidates) -> dict[tuple[str, int], float]:
    """How much each position matters: most where the solver sees further than plain steps do."""
    hidden = [u.focus.time for u in reached if not u.spot and reached[u] != proved[u]]
    return {
        u.spot: (len(values) > 1) * (1 + (values != proved[u])) * (1 + 2 * (u.spot[1] in hidden))
        for u, values in reached.items()
        if u.spot
    }


def _left(knowledge: Knowledge, reached: Candidates, key: Key) -> tuple[int, ...]:
    """What is still open after plain steps from `reached`: the answer, the grids, the maps."""
    translation = Translation(puzzle := Puzzle(knowledge))
    start = dict(zip(puzzle.unknowns, reached.values(), strict=True))
    for spot, places in knowledge.stated_places().items():
        start[puzzle.at[spot]] &= frozenset(places)
    left = Trail.start(start, translation.rules).candidates
    return (
        translation.reading(key, left) is None,
        translation.open_choices(left),
        sum(len(values) * (1 if u.spot else 5) for u, values in left.items()),
    )
