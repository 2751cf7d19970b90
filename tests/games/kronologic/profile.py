from dataclasses import replace

from tabletime.games.kronologic.game import GAME
from tests.conformance.suite import Profile
from tests.games.kronologic.helpers import FIXTURES, case_of


def kind(card):
    question = card.question
    return card.replay, question.place is None, question.character is None, question.time is None


def redraw(state, seat, rng):
    """Swaps in another case's secrets, but for what this seat has heard or been shown."""
    case = state.setup.case
    other = case_of(case.scenario, 1, rng.randrange(2))
    mine = state.players[seat].asked if seat is not None else ()
    others = {card.question: card for card in other.cards}

    def disguised(card):
        if card.question in mine:
            return card
        if card.question not in state.heard and rng.random() < 0.5:
            return others[card.question]
        alike = [other.private for other in case.cards if kind(other) == kind(card)]
        return replace(card, private=rng.choice(alike))

    cards = tuple(map(disguised, case.cards))
    par = 99 if state.setup.origin.kind == "fresh" else case.par
    case = replace(case, cards=cards, paths=other.paths, answer=other.answer, par=par)
    players = tuple(
        player if n == seat or player.answer is None else replace(player, answer=other.answer)
        for n, player in enumerate(state.players)
    )
    is_out = seat is not None and state.players[seat].status != "playing"
    solution = (
        state.solution
        if is_out
        else state.ruleset.solution(other.paths, state.ruleset.order(other.answer))
    )
    return replace(state, setup=replace(state.setup, case=case), players=players, solution=solution)


PROFILE = Profile(
    game=GAME,
    options=[
        {"scenario": "phantom", "level": 5, "hints": True},
        {"campaign": 6, "practice": True, "answer_timer": 30},
        {"daily": "2026-12-23"},
        {"case": str(FIXTURES / "case.json")},
        {},
    ],
    redraw=redraw,
    moves=14,
)
