"""A state that fits a view, with its secrets drawn anew, for bots that search."""

from dataclasses import replace
from random import Random

from tabletime.core import BadInput, Chance, Seat
from tabletime.core.chance import SeededChance
from tabletime.games.kronologic.cases.generator import random_world
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Answer, Case
from tabletime.games.kronologic.model.options import Setup
from tabletime.games.kronologic.rules.cards import deal
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.state import Player, State
from tabletime.games.kronologic.wire.view import Solution, View

_TRIES = 40


def resample(view: View, rng: Random) -> State:
    knowledge, chance = Knowledge.of_view(view), SeededChance(rng.getrandbits(128))
    if not Solver(knowledge).allows():
        raise BadInput("The clues of this view contradict each other.", code="no-resample")
    case, solution = _proved_case(view, knowledge, chance)
    hints = view.hints != "off" or any(player.used_hints for player in view.investigators)
    answers = list(knowledge.ruleset.answers.values())
    table_medals = view.medal_in_reach is not None
    return State(
        Setup(
            case,
            view.origin,
            view.practice,
            hints,
            view.answer_timer,
            view.challenger,
            table_medals,
        ),
        solution,
        tuple(
            _player(view, seat, solution.answer, chance.pick(answers))
            for seat in range(len(view.investigators))
        ),
        # A view does not say who began, which matters only for counting rounds.
        first=Seat(0),
        turn=Seat(view.turn),
        round=view.round,
        heard=tuple(clue.card.question for clue in view.clues),
        announcer=Seat(view.window.announcer) if view.window else None,
    )


def _proved_case(view: View, knowledge: Knowledge, chance: Chance) -> tuple[Case, Solution]:
    ruleset = knowledge.ruleset
    seen = {card.question: card for card in knowledge.cards if card.private is not None}
    for _ in range(_TRIES):
        solution = view.solution
        if solution is None:
            key, paths = random_world(knowledge, chance)
            solution = ruleset.solution(paths, ruleset.order(ruleset.answers[key]))
        if solution is None:
            continue
        dealt = deal(view.board, solution.paths, view.given, chance)
        cards = tuple(seen.get(card.question, card) for card in dealt)
        if Solver(replace(knowledge, cards=cards)).proved_answer() is not None:
            parts = view.board, knowledge.scenario, view.given, solution.paths, solution.answer
            return Case(*parts, cards, view.level, view.par, view.medals), solution
    raise BadInput("No proved case that fits this view turned up.", code="no-resample")


def _player(view: View, seat: int, truth: Answer, guess: Answer) -> Player:
    shown, window = view.investigators[seat], view.window
    answer = truth if shown.status == "won" else guess if window and seat in window.locked else None
    return Player(
        shown.status,
        frozenset(clue.card.question for clue in view.clues if seat in clue.asked_by),
        shown.questions,
        shown.used_hints,
        view.my_answer if seat == view.seat else answer,
        declined=window is not None and seat in window.declined,
    )
