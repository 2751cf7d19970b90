"""Par: how many questions the hard bot needs, alone, to prove a case's answer."""

from dataclasses import replace
from itertools import count
from statistics import median_high
from typing import NamedTuple

from tabletime.games.kronologic.cases.generator import proved_cases
from tabletime.games.kronologic.deduction.outlook import best_question
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Board, Card, Case, Medals
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.knowledge import Knowledge

RUNS = 5
_MOST_MISSES = 20


class Rating(NamedTuple):
    par: int
    asked: list[tuple[Card, ...]]


def solo_run(case: Case, seed: int) -> tuple[Card, ...]:
    """The cards that the hard bot with this seed asks for. The case must be proved."""
    cards = {card.question: card for card in case.cards}
    knowledge = Knowledge.at_start(case)
    while Solver(knowledge).proved_answer() is None:
        knowledge = knowledge.hearing(cards[best_question(knowledge, seed)])
    return knowledge.cards


def rate(case: Case, runs: int = RUNS, seed: int = 0) -> Rating:
    asked = [solo_run(case, seed * runs + run) for run in range(runs)]
    return Rating(median_high(map(len, asked)), asked)


def make_rated_case(scenario: Scenario, level: int, seed: int, board: Board | None = None) -> Case:
    """A case in its level's band. With no band, as on another board, par sets the medals.

    So it does after many misses with someone's own scenario, whose band may be out of reach.
    """
    cases = proved_cases(scenario, level, seed, board)
    for misses in count():
        case = next(cases)  # It gives up with an error of its own.
        if not (case.medals and scenario.levels):
            break
        if misses == _MOST_MISSES and isinstance(case.scenario, Scenario):
            break
        if banded := _par_within(case, *scenario.levels[level - 1].par):
            return replace(case, par=banded)
    par = rate(case).par
    return replace(case, par=par, medals=Medals.for_par(par))


def _par_within(case: Case, least: int, most: int) -> int | None:
    """The par that `rate` gives, or None as soon as the runs make it unlikely to be in the band."""
    counts: list[int] = []
    for run in range(RUNS):
        counts.append(len(solo_run(case, run)))
        if max(counts) < least - (run == 0) or min(counts) > most + (run == 0):
            return None
    par = median_high(counts)
    return par if least <= par <= most else None
