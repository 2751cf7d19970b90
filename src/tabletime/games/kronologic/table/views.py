"""What leaves the rules. A secret reaches a view only through a condition on this page."""

from tabletime.core import Seat
from tabletime.games.kronologic.cards import shared_part
from tabletime.games.kronologic.deduction.knowledge import Knowledge
from tabletime.games.kronologic.table.state import Player, State
from tabletime.games.kronologic.wire.case import Medal
from tabletime.games.kronologic.wire.view import Clue, Investigator, View, Whereabouts, Window


def view(state: State, seat: Seat | None) -> View:
    setup, case = state.setup, state.setup.case
    me = Player() if seat is None else state.players[seat]
    clues = _clues(state, me)
    stated = Knowledge.at_start(case).hearing(*(clue.card for clue in clues)).stated_places()
    may_get_hints = seat is not None and state.offers_hints
    return View(
        seat=seat,
        board=case.board,
        briefing=state.mystery.briefing,
        origin=setup.origin,
        level=case.level,
        medals=case.medals,
        # Par says something about the paths, which only a case that was chosen may do.
        par=case.par if state.over or setup.origin.kind != "fresh" else None,
        practice=setup.practice,
        given=case.given,
        clues=clues,
        entered=tuple(
            Whereabouts(*spot, places)
            for spot, places in stated.items()
            if len(places) < len(case.board.places)
        ),
        phase="over" if state.over else "asking" if state.announcer is None else "answering",
        turn=state.turn,
        round=state.round,
        investigators=tuple(
            Investigator(p.status, p.questions, p.used_hints) for p in state.players
        ),
        window=_window(state),
        answer_timer=setup.answer_timer,
        hints="open" if me.used_hints else "locked" if may_get_hints else "off",
        my_answer=me.answer,
        solution=state.solution if state.over or me.status != "playing" else None,
        medal=_medal(state),
    )


def _clues(state: State, me: Player) -> tuple[Clue, ...]:
    cards = {card.question: card for card in state.setup.case.cards}
    return tuple(
        Clue(
            cards[question] if question in me.asked else shared_part(cards[question]),
            tuple(seat for seat, player in enumerate(state.players) if question in player.asked),
        )
        for question in state.heard
    )


def _window(state: State) -> Window | None:
    if state.announcer is None:
        return None
    playing = state.seats("playing")
    return Window(
        announcer=state.announcer,
        locked=tuple(seat for seat in playing if state.players[seat].answer is not None),
        declined=tuple(seat for seat in playing if state.players[seat].declined),
        waiting=state.undecided,
    )


def _medal(state: State) -> Medal | None:
    medals = state.setup.case.medals
    if medals and state.solo and state.seats("won") and not state.setup.practice:
        return medals.earned(state.players[0].questions)
    return None
