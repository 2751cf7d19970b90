"""Weighs the questions by how near each would bring a proof."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from tabletime.games.kronologic.deduction.sampler import Batch, Bytes, Sampler, Worlds, is_rare
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Board, Question
from tabletime.games.kronologic.rules.cards import cells, given_for, questions
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.circuit import Bit, Program
from tabletime.games.kronologic.rules.ruleset import Ruleset

Floats = NDArray[np.float32]

_BATCH = 16384
_MOST_BATCHES = 4
_ENOUGH_DRAWN = 8000
_MOST_WEIGHED = 3000
_RIVAL_TRIES = 12

# These three were chosen by play on generated cases. A proof must rule out every rival answer,
# however unlikely, so a rival's claim is its chance raised to a small power. And a proof is built
# from facts such as who held the jewel when, so those count before they bear on the answer.
_CLAIM_POWER = 0.18
_SLIGHT_CLAIM = 0.07
_FACT_WEIGHT = 0.7

_PATTERNS = 64


class Outlook:
    """A sample of the worlds that a player cannot rule out, while no answer is proved."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        self._knowledge = knowledge
        keys = list(knowledge.ruleset.answers)
        places, answers = _sample(knowledge, seed)
        weights = np.ones(len(answers))
        if len(np.unique(answers)) < 2:
            # Rivals too rare to be drawn still stand in the way of a proof.
            leader = keys[answers[0]] if len(answers) else None
            rivals = Solver(knowledge, fresh=True).rivals(leader, _RIVAL_TRIES, Random(seed))
            found = np.array([rival.places for rival in rivals], dtype=np.uint8)
            places = np.concatenate([places, found.transpose(1, 2, 0)], axis=2)
            answers = np.append(answers, [keys.index(rival.answer) for rival in rivals])
            weights = np.append(weights, [1 / len(rivals)] * len(rivals))
        kept, shares = _thinned(answers)
        self._places = places.take(kept, axis=2)
        self._answers = np.unique(answers[kept], return_inverse=True)[1]
        self._weights = (weights[kept] * shares / weights.sum()).astype(np.float32)
        orders = np.array(keys, dtype=np.uint8)[answers[kept], knowledge.ruleset.order_blanks].T
        program, facts = _facts_of(knowledge.ruleset)
        truths = Batch(knowledge.ruleset.world, program, self._places, orders).values(facts)
        open_facts = truths[truths.min(axis=1) < truths.max(axis=1)]
        self._facts = np.ascontiguousarray(open_facts.T) * self._weights[:, None]

    def gains(self) -> dict[Question, float]:
        """For each question that is not exhausted, how much of the doubt it should remove."""
        board, exhausted = self._knowledge.board, self._knowledge.exhausted
        silence = np.ones((_PATTERNS, 1), dtype=np.float32)
        before = self._doubt(np.zeros(len(self._answers), dtype=np.uint8), silence)
        return {
            q: before - self._doubt(_patterns(board, self._places, q), self._outcomes(q))
            for q in questions(board)
            if q not in exhausted
        }

    def _doubt(self, patterns: Bytes, outcomes: Floats) -> float:
        """What a card is expected to leave: rival answers, and open facts in the grids."""
        sizes = np.bincount(patterns)
        seen = np.flatnonzero(sizes)
        kinds = int(self._answers.max()) + 1
        slots = self._answers * len(sizes) + patterns
        answers = np.bincount(slots, self._weights, kinds * len(sizes)).reshape(kinds, -1)
        grouped = self._facts.take(np.argsort(patterns, kind="stable"), axis=0)
        facts = np.add.reduceat(grouped, (np.cumsum(sizes) - sizes)[seen])
        # From a column per pattern to one per thing that the card may show. `@` would start
        # threads, which for matrices this small only get in the way of other workers.
        table = np.vstack([answers[:, seen], facts.T], dtype=np.float32)
        table = np.einsum("rp,po->ro", table, outcomes[seen])
        by_answer, true = table[:kinds], table[kinds:]
        return _standing_claims(by_answer) + _FACT_WEIGHT * _entropy(true, by_answer.sum(axis=0))

    def _outcomes(self, question: Question) -> Floats:
        board = self._knowledge.board
        given = given_for(self._knowledge.given, question)
        if question.place is None:
            return _symbol_outcomes(board, bool(given))
        about = cells(board, question).values()
        return _member_outcomes(sum(1 << n for n, cell in enumerate(about) if cell in given))


def best_question(knowledge: Knowledge, seed: int, among: Sequence[Question] = ()) -> Question:
    """The hard bot's choice. The answer must not be provable yet."""
    gains = outlook_of(knowledge, seed).gains()
    return max(among or gains, key=gains.__getitem__)


def outlook_of(knowledge: Knowledge, seed: int) -> Outlook:
    return Outlook(knowledge, dice(seed, knowledge).getrandbits(64))


def dice(seed: int, knowledge: Knowledge) -> Random:
    return Random(f"{seed}:{len(knowledge.cards)}:{len(knowledge.exhausted)}")


def _standing_claims(by_answer: Floats) -> float:
    """The expected logarithm of the claims against the true answer. Zero means a proof."""
    claims = by_answer**_CLAIM_POWER
    rivals = np.maximum(claims.sum(axis=0) - claims, 0)
    return float((by_answer * np.log1p(rivals / _SLIGHT_CLAIM)).sum())


def _entropy(true: Floats, chances: Floats) -> float:
    """The expected entropy of each fact, added up."""
    return float((_x_log_x(chances) - _x_log_x(true) - _x_log_x(chances - true)).sum())


def _x_log_x(chances: Floats) -> Floats:
    return chances * np.log(np.maximum(chances, np.float32(1e-12)))


@lru_cache(maxsize=32)
def _facts_of(ruleset: Ruleset) -> tuple[Program, list[Bit]]:
    facts = list(ruleset.cells.values())
    return ruleset.world.program(facts), facts


def _sample(knowledge: Knowledge, seed: int) -> Worlds:
    """Distinct worlds, in no order. Once few are left, that is all of them."""
    sampler, source = Sampler(knowledge), np.random.PCG64(seed)
    batches: list[Worlds] = []
    most = 1 if (rare := is_rare(knowledge.ruleset)) else _MOST_BATCHES
    while len(batches) < most and sum(len(b.answers) for b in batches) < _ENOUGH_DRAWN:
        batches.append(sampler.draw(_BATCH, source))
    if rare:
        known = Solver(knowledge, fresh=True).rivals(None, _RIVAL_TRIES, Random(seed))
        batches.append(sampler.spread(known, source))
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
    quota = np.ceil(
        np.minimum(counts, np.sqrt(counts) * _MOST_WEIGHED / max(np.sqrt(counts).sum(), 1))
    )
    grouped = np.argsort(answers, kind="stable")
    rank = np.arange(len(answers)) - np.repeat(np.cumsum(counts) - counts, counts)
    kept = grouped[rank < quota[answers[grouped]]]
    return kept, counts[answers[kept]] / quota[answers[kept]]


def _patterns(board: Board, places: Bytes, question: Question) -> Bytes:
    """For each world, a number below 64 that holds all that the question's card depends on."""
    if question.character is None:
        counted = places[:, (question.time or 0) - 1]
    else:
        counted = places[board.characters.index(question.character)]
    if question.place is not None:
        there = counted == board.place_names.index(question.place)
        powers = (1 << np.arange(len(there), dtype=np.uint8))[:, None]
        members: Bytes = (there * powers).sum(axis=0, dtype=np.uint8)
        return members
    time = (question.time or 0) - 1
    crowd = (places[:, time] == counted[time]).sum(axis=0, dtype=np.uint8)
    pattern: Bytes = crowd * np.uint8(8) + counted[time]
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
