"""Keeps the team's notes for them: what they have seen, explored and tried."""

from collections.abc import Sequence

from tabletime.games.adventure.model.actions import Action, Begin
from tabletime.games.adventure.model.adventure import ANY_CARD, Adventure, pair
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.interpreter import Interpreter
from tabletime.games.adventure.rules.pictures import scene_art
from tabletime.games.adventure.rules.state import Memory, State
from tabletime.games.adventure.wire import events
from tabletime.games.adventure.wire.events import JournalEvent
from tabletime.games.adventure.wire.views import Tried


def remember(state: State, happened: Sequence[JournalEvent], move: Action | None = None) -> Memory:
    """The memory after a move, given the state that it led to."""
    old, adventure = state.memory, state.adventure
    if state.phase == "picking":
        return old
    cards, explored, tried = {*old.cards, *state.cards_in_play()}, set(old.explored), old.tried
    levels = [level for level in adventure.levels if state.revealed(level)]
    art = {scene_art(state, level) for level in levels}
    for event in happened:
        match event:
            case events.CardTaken():
                cards.add(event.card.id)
            case events.PictureShown():
                art.add(event.art)
            case events.Acted(kind="explore", location=str(number)):
                explored.add(number)
            case events.Acted(kind="use" | "combine"):
                card, other = event.cards[0], event.location or event.cards[1]
                attempt = Tried(card, other, _is_answered(adventure, card, other))
                tried = tried if attempt in tried else (*tried, attempt)
    if solved := _solved(state, happened):
        explored.add(solved)
    art.update(adventure.cards[card].art for card in cards - old.cards)
    numbers = {state.number(place) for level in levels for place in state.locations(level)}
    locks = [offers.lock_at(state, number) for number in numbers & adventure.codes.keys()]
    locks.append(adventure.codes.get(offers.prompting(state) or ""))
    art.update(name for lock in locks if lock for name in lock.art())
    return Memory(
        cards=frozenset(cards),
        numbers=old.numbers | numbers,
        explored=frozenset(explored),
        art=old.art | set(filter(None, art)),
        tried=tried,
        stalled=old.stalled + 1 if cards == old.cards else 0,
        moves=(*old.moves, move) if move and not isinstance(move, Begin) else old.moves,
    )


def _is_answered(adventure: Adventure, card: str, other: str) -> bool:
    """A location's reply to any card is no answer to this one."""
    return adventure.entry_for(card, other) not in (None, adventure.keys.get(pair(ANY_CARD, other)))


def _solved(state: State, happened: Sequence[JournalEvent]) -> str | None:
    """The location where a card has just worked, if that leaves no reason to explore it."""
    used = next((e.location for e in happened if isinstance(e, events.Acted) and e.cards), None)
    worked = any(isinstance(event, events.CardTaken | events.CardRemoved) for event in happened)
    if used is None or not worked or state.pending:
        return None
    interpreter = Interpreter(state)
    interpreter.read(Bookmark(state.adventure.keys[used]))
    news = interpreter.state.facts - state.facts
    only_words = all(isinstance(event, events.Passage) for event in interpreter.events)
    idle = all(fact.kind == "read" and fact.id not in state.adventure.all_clues for fact in news)
    return used if only_words and idle and not interpreter.state.pending else None
