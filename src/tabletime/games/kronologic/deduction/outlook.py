"""Weighs the questions by how near each would bring a proof."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from tabletime.games.kronologic.cards import cells, given_for, questions
from tabletime.games.kronologic.deduction.knowledge import Knowledge
from tabletime.games.kronologic.deduction.sampler import Sampler, Worlds
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.wire.case import Board, Question

Floats = NDArray[np.float32]

BATCH = 16384
MOST_BATCHES = 6
ENOUGH = 6000
KEPT = 3000
RIVAL_TRIES = 12
ALPHA = 0.5
BETA = 1.0
_PATTERNS = 64


class Outlook:
    """A sample of the worlds that a player cannot rule out, while no answer is proved."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        self._knowledge = knowledge
        keys = list(knowledge.mystery.answers)
        places, answers = _sample(knowledge, seed)
        weights = np.ones(len(answers))
        if len(np.unique(answers)) < 2:
            # Rivals too rare to be drawn still stand in the way of a proof.
            leader = keys[answers[0]] if len(answers) else None
            rivals = Solver(knowledge, fresh=True).rivals(leader, RIVAL_TRIES, Random(seed))
            found = np.array([rival.places for rival in rivals], dtype=np.uint8)
            places = np.concatenate([places, found.transpose(1, 2, 0)], axis=2)
            answers = np.append(answers, [keys.index(rival.answer) for rival in rivals])
            weights = np.append(weights, [1 / len(rivals)] * len(rivals))
        kept, shares = _thinned(answers)
        self._places = places.take(kept, axis=2)
        self._answers = np.unique(answers[kept], return_inverse=True)[1]
        self._weights = weights[kept] * shares / max(weights.sum(), 1)

    def gains(self) -> dict[Question, float]:
        """For each question that is not exhausted, how much of the doubt it should remove."""
        board, exhausted = self._knowledge.board, self._knowledge.exhausted
        kinds = int(self._answers.max()) + 1
        rows = self._answers * _PATTERNS
        before = _doubt(np.bincount(self._answers, self._weights).astype(np.float32)[:, None])
        gains = {}
        for question in questions(board):
            if question not in exhausted:
                patterns = _patterns(board, self._places, question)
                mass = np.bincount(rows + patterns, self._weights, kinds * _PATTERNS)
                mass = mass.reshape(kinds, _PATTERNS).astype(np.float32)
                gains[question] = before - _doubt(mass @ self._outcomes(question))
        return gains

    def _outcomes(self, question: Question) -> Floats:
        board = self._knowledge.board
        given = given_for(self._knowledge.given, question)
        if question.place is None:
            return _symbol_outcomes(board, bool(given))
        about = cells(board, question).values()
        return _member_outcomes(sum(1 << n for n, cell in enumerate(about) if cell in given))


def _doubt(mass: Floats) -> float:
    """`mass` is the chance of each answer (row) along with each thing that the card may show."""
    claims = mass**ALPHA
    rivals = np.maximum(claims.sum(axis=0) - claims, 0)
    return float((mass * rivals**BETA).sum())


def _sample(knowledge: Knowledge, seed: int) -> Worlds:
    """Distinct worlds, in no order. Once few are left, that is all of them."""
    sampler, source = Sampler(knowledge), np.random.PCG64(seed)
    batches: list[Worlds] = []
    while len(batches) < MOST_BATCHES and sum(len(b.answers) for b in batches) < ENOUGH:
        batches.append(sampler.draw(BATCH, source))
    places = np.concatenate([batch.places for batch in batches], axis=2)
    answers = np.concatenate([batch.answers for batch in batches])
    fingerprints = answers.astype(np.uint64)
    for row in places.reshape(-1, len(answers) or 1):
        fingerprints = (fingerprints + row) * np.uint64(0x9E3779B97F4A7C15)
    distinct = np.unique(fingerprints, return_index=True)[1]
    return Worlds(places.take(distinct, axis=2), answers[distinct])


def _thinned(answers: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Which worlds to keep, and how many each stands for. Only common answers lose any."""
    counts = np.bincount(answers, minlength=1)
    quota = np.ceil(np.minimum(counts, np.sqrt(counts) * KEPT / max(np.sqrt(counts).sum(), 1)))
    grouped = np.argsort(answers, kind="stable")
    rank = np.arange(len(answers)) - np.repeat(np.cumsum(counts) - counts, counts)
    kept = grouped[rank < quota[answers[grouped]]]
    return kept, counts[answers[kept]] / quota[answers[kept]]


def _patterns(board: Board, places: NDArray[np.uint8], question: Question) -> NDArray[np.uint8]:
    """For each world, a number below 64 that holds all that the question's card depends on."""
    if question.character is None:
        counted = places[:, (question.time or 0) - 1]
    else:
        counted = places[board.characters.index(question.character)]
    if question.place is not None:
        there = counted == board.place_names.index(question.place)
        powers = (1 << np.arange(len(there), dtype=np.uint8))[:, None]
        members: NDArray[np.uint8] = (there * powers).sum(axis=0, dtype=np.uint8)
        return members
    time = (question.time or 0) - 1
    crowd = (places[:, time] == counted[time]).sum(axis=0, dtype=np.uint8)
    pattern: NDArray[np.uint8] = crowd * np.uint8(8) + counted[time]
    return pattern


def _chances(shown: list[list[tuple[int, object]]]) -> Floats:
    """From what each pattern may show, to the chance of each count and fact under each pattern."""
    columns = list(dict.fromkeys(outcome for outcomes in shown for outcome in outcomes))
    chances = np.zeros((_PATTERNS, len(columns)), dtype=np.float32)
    for pattern, outcomes in enumerate(shown):
        for outcome in outcomes:
            chances[pattern, columns.index(outcome)] = 1 / len(outcomes)
    return chances


@lru_cache(maxsize=_PATTERNS)
def _member_outcomes(given: int) -> Floats:
    """Where a pattern is a set of Times or of characters, of which the set `given` is known."""
    return _chances(
        [
            [(members.bit_count(), n) for n in range(6) if (members & ~given) >> n & 1]
            or [(members.bit_count(), None)]
            for members in range(_PATTERNS)
        ]
    )


@lru_cache(maxsize=16)
def _symbol_outcomes(board: Board, given: bool) -> Floats:
    """Where a pattern is eight times a crowd, plus a place."""
    shown: list[list[tuple[int, object]]] = [[] for _ in range(_PATTERNS)]
    for crowd in range(1, len(board.characters) + 1):
        for index, place in enumerate(board.places):
            facts = [None] if given else place.symbols
            shown[crowd * 8 + index] = [(crowd, fact) for fact in facts]
    return _chances(shown)
