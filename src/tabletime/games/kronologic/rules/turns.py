"""Turns, questions and the answer window (K3, K6-K8, K10-K12)."""

from dataclasses import replace
from functools import lru_cache

from tabletime.core import Chance, IllegalAction, Outcome, Seat, Step, private, public
from tabletime.games.kronologic.model.actions import (
    Action,
    Announce,
    Ask,
    Decline,
    Pass,
    Practise,
    UseHints,
)
from tabletime.games.kronologic.model.case import Answer, Question
from tabletime.games.kronologic.model.options import Setup
from tabletime.games.kronologic.rules.cards import questions
from tabletime.games.kronologic.rules.logic.answers import expected, tidied
from tabletime.games.kronologic.rules.phrases import count_told, private_told, sentence
from tabletime.games.kronologic.rules.ruleset import Ruleset
from tabletime.games.kronologic.rules.state import Player, State
from tabletime.games.kronologic.wire.events import Acted, Asked, Began, Glimpsed, Judged
from tabletime.games.kronologic.wire.view import Solution


def begin(setup: Setup, solution: Solution, seats: int, chance: Chance) -> Step[State]:
    first = Seat(chance.below(seats))
    return Step(State(setup, solution, (Player(),) * seats, first, first), (public(Began(first)),))


def active_seats(state: State) -> tuple[Seat, ...]:
    return (state.turn,) if state.announcer is None else state.undecided


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    winners = state.seats("won")
    return Outcome(winners, "solved" if winners else "unsolved", state.round)


def actions(state: State, seat: Seat) -> list[Action]:
    if seat not in state.undecided:
        return []
    asks, answers = _repertoire(state.ruleset)
    listed: list[Action] = []
    if state.announcer is not None:
        listed.append(Decline())
    elif seat == state.turn:
        spent = _spent(state)
        listed += [ask for question, ask in asks.items() if question not in spent]
    if state.offers_hints and not state.players[seat].used_hints:
        listed.append(UseHints())
    return [*listed, *answers]


def check_unlisted(state: State, seat: Seat, action: Action) -> None:
    """Only an answer with its pairs in another order passes, and owning up to practice."""
    if state.players[seat].status != "playing":
        raise IllegalAction("You are out of this case.", code="out")
    if seat not in state.undecided and not isinstance(action, Practise):
        raise IllegalAction("You have decided already. Wait for the others.", code="decided")
    match action:
        case Announce(answer):
            if state.ruleset.key(answer) is None:
                form = expected(state.ruleset.form)
                raise IllegalAction(f"That is not an answer: {form}.", code="not-an-answer")
        case Ask():
            raise _refused_question(state, seat, action.question)
        case Decline():
            raise IllegalAction("Nobody has announced an answer.", code="no-announcement")
        case UseHints():
            why = "open already" if state.offers_hints else "off at this table"
            raise IllegalAction(f"Hints are {why}.", code="no-hints")
        case Practise():
            if state.medal_in_reach(seat) is None:
                raise IllegalAction("This attempt earns no medal anyway.", code="no-medal")
        case Pass():
            raise IllegalAction("You cannot pass. Ask a question, or announce an answer.")


def apply(state: State, seat: Seat, action: Action) -> Step[State]:
    match action:
        case Ask():
            return _ask(state, seat, action.question)
        case Announce(answer):
            return _answer(state, seat, tidied(state.ruleset.form, answer))
        case Decline():
            return _settle(state.with_player(seat, declined=True), Acted(seat, "declined"))
        case UseHints():
            used = Acted(seat, "used-hints")
            return Step(state.with_player(seat, used_hints=True), (public(used),))
        case Practise():
            return Step(state.with_player(seat, practice=True))
        case Pass():
            return Step(_next_turn(state), (public(Acted(seat, "passed")),))


def resign(state: State, seat: Seat) -> Step[State]:
    return _settle(state.with_player(seat, status="resigned", answer=None), Acted(seat, "resigned"))


@lru_cache(maxsize=16)
def _repertoire(ruleset: Ruleset) -> tuple[dict[Question, Ask], list[Announce]]:
    asks = {q: Ask(q.character, q.time, q.place) for q in questions(ruleset.board)}
    return asks, [Announce(dict(answer)) for answer in ruleset.answers.values()]


def _spent(state: State) -> set[Question]:
    """A replay may be asked only once, or it would be a turn without end (K8)."""
    replays = {card.question for card in state.setup.case.cards if card.replay}
    return replays.intersection(state.heard)


def _refused_question(state: State, seat: Seat, question: Question) -> IllegalAction:
    if state.announcer is not None:
        message = "Questions have stopped. Lock in an answer, or decline."
        return IllegalAction(message, code="answering")
    if seat != state.turn:
        return IllegalAction("It is not your turn.", code="not-your-turn")
    if question in _spent(state):
        return IllegalAction("That card was a replay, and everyone has heard it.", code="spent")
    pair = (
        "character and a Time"
        if state.ruleset.board.questioned == "character"
        else "place and a Time"
    )
    message = f"Ask about a {pair}, or a character and a place, of this board."
    return IllegalAction(message, code="no-such-question")


def _ask(state: State, seat: Seat, question: Question) -> Step[State]:
    card = next(card for card in state.setup.case.cards if card.question == question)
    player = state.players[seat]
    state = state.with_player(seat, asked=player.asked | {question}, questions=player.questions + 1)
    if question not in state.heard:
        state = replace(state, heard=(*state.heard, question))
    shared = sentence(count_told(question, card.count))
    asked = public(Asked(seat, question, card.count, card.replay, shared))
    if card.private is None:
        return Step(state, (asked,))
    glimpsed = Glimpsed(
        seat, question, card.private, sentence(private_told(question, card.private))
    )
    return Step(_next_turn(state), (asked, private(glimpsed, seat)))


def _next_turn(state: State) -> State:
    seats = len(state.players)
    for step in range(1, seats + 1):
        seat = Seat((state.turn + step) % seats)
        if state.players[seat].status == "playing":
            lapped = (state.turn - state.first) % seats + step >= seats
            return replace(state, turn=seat, round=state.round + lapped)
    return state


def _answer(state: State, seat: Seat, answer: Answer) -> Step[State]:
    state = state.with_player(seat, answer=answer)
    if state.announcer is None:
        return _settle(replace(state, announcer=seat), Acted(seat, "announced"))
    return _settle(state, Acted(seat, "locked-in"))


def _settle(state: State, event: Acted) -> Step[State]:
    """Judge the answers once everyone has decided, and take the turn from anyone who is out."""
    events = [public(event)]
    if state.announcer is not None and not state.undecided:
        right: list[Seat] = []
        wrong: list[Seat] = []
        for seat in state.seats("playing"):
            answer = state.players[seat].answer
            if answer is None:
                state = state.with_player(seat, declined=False)
            else:
                is_right = answer == state.solution.answer
                (right if is_right else wrong).append(seat)
                state = state.with_player(seat, status="won" if is_right else "wrong")
        state = replace(state, announcer=None)
        events.append(public(Judged(tuple(right), tuple(wrong))))
    if not state.over and state.players[state.turn].status != "playing":
        state = _next_turn(state)
    return Step(state, tuple(events))
