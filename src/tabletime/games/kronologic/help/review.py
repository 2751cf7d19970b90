"""After the game: proof or guess, par, and each question beside the best one."""

from collections.abc import Sequence
from statistics import mean

from tabletime.core import BadInput, Frame, Seat
from tabletime.games.kronologic.cases.rating import rate
from tabletime.games.kronologic.deduction.outlook import outlook_of
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.actions import Ask
from tabletime.games.kronologic.model.case import Card, Case, Question
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.state import State
from tabletime.games.kronologic.rules.views import clue, view
from tabletime.games.kronologic.wire import help as wire

Frames = Sequence[Frame[State]]

# The least share of the best question's promise that earns each grade.
_GRADES: tuple[tuple[float, wire.Grade], ...] = (
    (0.95, "best"),
    (0.75, "good"),
    (0.45, "fair"),
    (0, "weak"),
)
_NEGLIGIBLE = 1e-4


def verdicts(frames: Frames, seat: int | None, params: wire.NoParams) -> wire.Verdicts:
    found = []
    for number in map(Seat, range(len(frames[0].state.players))):
        last = _in_play(frames, number)[-1].state
        left = len(Solver(_knowledge(last, number)).answers())
        found.append(wire.Verdict(number, left == 1, left))
    return wire.Verdicts(tuple(found))


def par(frames: Frames, seat: int | None, params: wire.NoParams) -> wire.Par:
    case = frames[0].state.setup.case
    return wire.Par(case.par or rate(case).par)


def review(frames: Frames, asker: int | None, request: wire.ReviewRequest) -> wire.Review:
    seat = Seat((asker or 0) if request.seat is None else request.seat)
    if not 0 <= seat < len(frames[0].state.players):
        raise BadInput(f"There is no seat {seat} to review.", code="no-such-seat")
    case = frames[0].state.setup.case
    knowledge = Knowledge.at_start(case)
    answers = Solver(knowledge).answers()
    at_start, steps = len(answers), []
    critic = _Critic(case)
    for state, move, _ in _in_play(frames, seat):
        if move and isinstance(move.action, Ask):
            question = move.action.question
            appraisal = critic.appraise(knowledge, answers, question) if move.seat == seat else None
            before, knowledge = knowledge, _knowledge(state, seat)
            if knowledge != before:
                answers = Solver(knowledge).answers(among=answers)
            card = next(card for card in knowledge.cards if card.question == question)
            worded = clue(card, (move.seat,))
            steps.append(wire.ReviewStep(move.seat, card, len(answers), appraisal, worded))
    provable = next((n for n, step in enumerate(steps, 1) if step.answers == 1), None)
    judged = [a.quality for step in steps if (a := step.appraisal) and a.grade != "needless"]
    accuracy = round(100 * mean(judged)) if judged else None
    questions = frames[-1].state.players[seat].questions
    return wire.Review(seat, at_start, tuple(steps), provable, questions, accuracy)


class _Critic:
    """Remembers each position, as a player may repeat a question any number of times."""

    def __init__(self, case: Case) -> None:
        self._cards = {card.question: card for card in case.cards}
        self._positions: dict[Knowledge, tuple[dict[Question, float], Card, int]] = {}

    def appraise(self, knowledge: Knowledge, answers: list[Key], asked: Question) -> wire.Appraisal:
        if len(answers) == 1:
            return wire.Appraisal("needless", 0.0, None, None)
        if knowledge not in self._positions:
            gains = outlook_of(knowledge, seed=0).gains()
            best = self._cards[max(gains, key=gains.__getitem__)]
            left = Solver(knowledge.hearing(best)).answers(among=answers)
            self._positions[knowledge] = gains, best, len(left)
        gains, best, left_by_best = self._positions[knowledge]
        most = gains[best.question]
        quality = min(max(gains.get(asked, 0) / most, 0), 1) if most > 0 else 0.0
        grade = next(grade for least, grade in _GRADES if quality >= least)
        if quality < _NEGLIGIBLE and self._was_known(knowledge, self._cards[asked]):
            grade = "wasted"
        return wire.Appraisal(grade, round(quality, 2), best, left_by_best)

    @staticmethod
    def _was_known(knowledge: Knowledge, card: Card) -> bool:
        solver = Solver(knowledge)
        return not any(solver.allows(-bit) for bit in solver.vocabulary.bits(card))


def _in_play(frames: Frames, seat: Seat) -> Frames:
    return [frame for frame in frames if frame.state.players[seat].status == "playing"]


def _knowledge(state: State, seat: Seat) -> Knowledge:
    return Knowledge.of_view(view(state, seat))
