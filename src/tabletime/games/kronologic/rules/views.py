"""What leaves the rules. A secret reaches a view only through a condition on this page."""

from tabletime.core import Seat
from tabletime.games.kronologic.model.case import Card, Case
from tabletime.games.kronologic.model.options import Origin, Setup
from tabletime.games.kronologic.rules import phrases
from tabletime.games.kronologic.rules.cards import shared_part
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.state import Player, State
from tabletime.games.kronologic.wire import view as wire


def view(state: State, seat: Seat | None) -> wire.View:
    setup, case = state.setup, state.setup.case
    me = Player() if seat is None else state.players[seat]
    clues = _clues(state, me)
    stated = Knowledge.at_start(case).hearing(*(heard.card for heard in clues)).stated_places()
    may_get_hints = seat is not None and state.offers_hints
    # Whoever watches a lone player sees that player's medal.
    medallist = 0 if state.solo else seat
    return wire.View(
        seat=seat,
        board=case.board,
        briefing=state.ruleset.briefing,
        origin=setup.origin,
        level=case.level,
        medals=case.medals,
        # Par says something about the paths, which only a case that was chosen may do.
        par=case.par if state.over or setup.origin.kind != "fresh" else None,
        practice=setup.practice if medallist is None else state.is_practice(medallist),
        given=case.given,
        given_texts=tuple(phrases.sentence(phrases.seen(sighting)) for sighting in case.given),
        wording=wire.Wording(
            {name: phrases.named(name) for name in case.board.characters},
            {name: phrases.within(name) for name in case.board.place_names},
        ),
        clues=clues,
        entered=tuple(
            wire.Whereabouts(*spot, places)
            for spot, places in stated.items()
            if len(places) < len(case.board.places)
        ),
        phase="over" if state.over else "asking" if state.announcer is None else "answering",
        turn=state.turn,
        round=state.round,
        investigators=tuple(
            wire.Investigator(p.status, p.questions, p.used_hints) for p in state.players
        ),
        window=_window(state),
        answer_timer=setup.answer_timer,
        hints="open" if me.used_hints else "locked" if may_get_hints else "off",
        my_answer=me.answer,
        solution=state.solution if state.over or me.status != "playing" else None,
        medal=None if medallist is None else state.medal(medallist),
        medal_in_reach=None if medallist is None else state.medal_in_reach(medallist),
        challenger=setup.challenger if state.over else None,
    )


def view_of_clues(knowledge: Knowledge) -> wire.View:
    """What a lone player sees who knows just this. There need be no case behind it."""
    case = Case(knowledge.board, knowledge.scenario, knowledge.given, {}, {}, knowledge.cards)
    heard = tuple(dict.fromkeys(card.question for card in knowledge.cards))
    me, seat = Player(asked=frozenset(heard), questions=len(heard), used_hints=True), Seat(0)
    unknown = wire.Solution({}, {}, (), (), (), "")
    return view(State(Setup(case, Origin("box")), unknown, (me,), seat, seat, 1, heard), seat)


def clue(card: Card, asked_by: tuple[int, ...]) -> wire.Clue:
    secret = (
        phrases.sentence(phrases.private_told(card.question, card.private))
        if card.private
        else None
    )
    return wire.Clue(
        card, asked_by, phrases.sentence(phrases.count_told(card.question, card.count)), secret
    )


def _clues(state: State, me: Player) -> tuple[wire.Clue, ...]:
    cards = {card.question: card for card in state.setup.case.cards}
    return tuple(
        clue(
            cards[question] if question in me.asked else shared_part(cards[question]),
            tuple(seat for seat, player in enumerate(state.players) if question in player.asked),
        )
        for question in state.heard
    )


def _window(state: State) -> wire.Window | None:
    if state.announcer is None:
        return None
    playing = state.seats("playing")
    return wire.Window(
        announcer=state.announcer,
        locked=tuple(seat for seat in playing if state.players[seat].answer is not None),
        declined=tuple(seat for seat in playing if state.players[seat].declined),
        waiting=state.undecided,
    )
