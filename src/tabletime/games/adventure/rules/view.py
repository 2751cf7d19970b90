"""The one view of the table, and the pictures that go with it. It holds nothing unread."""

from collections.abc import Iterator
from typing import Literal

from tabletime.games.adventure.model.actions import Ride
from tabletime.games.adventure.model.adventure import id_order
from tabletime.games.adventure.model.flow import reachable_ops
from tabletime.games.adventure.model.locks import Lock
from tabletime.games.adventure.model.script import Bookmark, Picture, Take
from tabletime.games.adventure.rules import offers, scoring, travel
from tabletime.games.adventure.rules.interpreter import card_view
from tabletime.games.adventure.rules.pictures import scene_art
from tabletime.games.adventure.rules.state import Figure, State
from tabletime.games.adventure.wire import views


def view(state: State) -> views.View:
    adventure, rule = state.adventure, state.adventure.alarm
    elevators, cars = travel.running(state), dict(state.cars)
    served = {stop for id in cars for stop in elevators[id]}
    levels = [
        views.LevelView(id, adventure.versions[id].height, _scene(state, id))
        for id in adventure.levels
        if id in served or state.revealed(id)
    ]
    gauge = views.AlarmView(state.alarm, rule.limit, state.majors, rule.penalty) if rule else None
    held = {card for figure in state.team for card in figure.cards}
    shown = {at.number for level in levels if level.scene for at in level.scene.locations}
    present = held | shown | set(state.table)
    return views.View(
        title=adventure.title,
        blurb=adventure.blurb,
        mode=adventure.mode,
        free_play=state.free_play,
        edition=state.edition,
        words=adventure.words,
        symbols=tuple(views.SymbolView(id, s.name, s.art) for id, s in adventure.symbols.items()),
        phase=state.phase,
        round=state.round,
        chapter=state.chapter,
        chapter_title=adventure.chapters[state.chapter - 1].title,
        chapters=len(adventure.chapters),
        scores=state.scores,
        alarm=gauge,
        counters=tuple(
            views.CounterView(id, counter.name, state.count(id), counter.max)
            for id, counter in adventure.counters.items()
            if counter.name
        ),
        characters=tuple(_characters(state)),
        table=tuple(card_view(adventure, card) for card in state.table),
        levels=tuple(sorted(levels, key=lambda level: -level.height)),
        elevators=tuple(
            views.ElevatorView(id, adventure.elevators[id].name, elevators[id], level)
            for id, level in cars.items()
        ),
        turn=None if state.phase in ("picking", "over") else _turn(state),
        turns=tuple(
            _turn(state.acting(figure.character))
            for figure in state.team
            if state.free_play and state.phase == "moving"
        ),
        choice=_choice(state) if state.pending else None,
        tried=tuple(t for t in state.memory.tried if t.card in held and t.other in present),
        gone=tuple(
            views.Topic(id, adventure.name_of(id), "card" if id in adventure.cards else "location")
            for id in sorted((state.memory.cards | state.memory.numbers) - present, key=id_order)
        ),
        result=_result(state),
    )


def may_see(state: State, art: str) -> bool:
    adventure, result = state.adventure, _result(state)
    cast = adventure.characters.values()
    return art in state.memory.art or art in (
        *(character.art for character in cast),
        *(adventure.cards[card].art for character in cast for card in character.cards),
        *(symbol.art for symbol in adventure.symbols.values()),
        *((result.art, *(card.art for card in result.unseen)) if result else ()),
    )


def _characters(state: State) -> Iterator[views.CharacterView]:
    adventure = state.adventure
    figures = {figure.character: figure for figure in state.team}
    for id in adventure.characters if state.phase == "picking" else figures:
        who = adventure.characters[id]
        figure = figures.get(id) or Figure(id, 0, adventure.start, cards=who.cards)
        yield views.CharacterView(
            id=id,
            name=who.name,
            role=who.role,
            text=who.text,
            art=who.art,
            seat=figure.seat if id in figures else None,
            level=figure.level,
            location=figure.location and state.number(figure.location),
            elevator=figure.elevator,
            cards=tuple(card_view(adventure, card) for card in figure.cards),
        )


def _scene(state: State, level: str) -> views.Scene | None:
    if not state.revealed(level):
        return None
    adventure, id = state.adventure, state.version(level)
    version = adventure.versions[id]
    hidden = [adventure.locations[place] for place in state.locations(level, concealed=True)]
    explored = {adventure.locations[adventure.numbers[n]].slot for n in state.memory.explored}
    return views.Scene(
        version=id,
        name=version.name,
        color=version.color and adventure.colors[version.color],
        color_name=version.color,
        art=scene_art(state, level),
        locations=tuple(_location(state, place, explored) for place in state.locations(level)),
        glints=tuple(views.Glint(at.hidden or "", at.x, at.y) for at in hidden),
    )


def _location(state: State, id: str, explored_slots: set[str]) -> views.LocationView:
    at, number = state.adventure.locations[id], state.number(id)
    mark: Literal["unexplored", "changed", "explored"] = "explored"
    if number not in state.memory.explored:
        mark = "changed" if at.slot in explored_slots else "unexplored"
    lock = offers.lock_at(state, number)
    prompt = lock.prompt if lock else None
    controls = _lock(state, number, lock)
    return views.LocationView(number, at.name, at.symbol, at.x, at.y, mark, prompt, controls)


def _lock(state: State, number: str, lock: Lock | None) -> views.LockView | None:
    if lock is None or not lock.controls:
        return None
    ops = reachable_ops(state.adventure, [Bookmark(state.adventure.keys[number])])
    seen = (op.art for op in ops if isinstance(op, Picture) and op.art in state.memory.art)
    return views.LockView(lock.text, lock.controls, tuple(seen))


def _turn(state: State) -> views.Turn:
    actor, routes = state.actor, offers.rides(state)
    places: dict[str, Ride | None] = dict.fromkeys(offers.within_reach(state))
    if not state.blocked(actor, "act"):
        for route in routes:
            for place in state.locations(route.ride.level):
                places.setdefault(place, route.ride)
    mobile = offers.is_mobile(state)
    return views.Turn(
        character=actor.character,
        seat=actor.seat,
        routes=tuple(routes),
        targets=tuple(
            views.Target(state.number(place), ride, offers.alarm_at(state, place), mobile)
            for place, ride in places.items()
        ),
        cards=offers.usable(state) if places or offers.can_combine(state) else (),
        can_combine=offers.can_combine(state),
    )


def _choice(state: State) -> views.ChoiceView:
    options = tuple(
        views.OptionView(option.label, option.warning if state.satisfies(option.warn_if) else None)
        for option in offers.options(state)
    )
    number = offers.prompting(state)
    lock = state.adventure.codes.get(number or "")
    keypad = (
        views.Keypad(number, lock.prompt, _lock(state, number, lock)) if number and lock else None
    )
    return views.ChoiceView(options, keypad)


def _result(state: State) -> views.Result | None:
    if state.ending is None:
        return None
    adventure = state.adventure
    ending = adventure.endings[state.ending]
    return views.Result(
        ending=state.ending,
        title=ending.title,
        text=ending.text,
        art=ending.art,
        won=ending.won,
        endings=len(adventure.endings),
        cards=scoring.card_scores(state),
        score=scoring.final_score(state),
        band=scoring.band(state),
        bands=adventure.bands,
        unseen=tuple(card_view(adventure, card) for card in _never_had(state)),
    )


def _never_had(state: State) -> list[str]:
    """Each find that an entry could have given, and all that was boxed unseen."""
    adventure = state.adventure
    finds = {id for id, c in adventure.cards.items() if c.points > 0 or not (c.bound or c.table)}
    offered = finds & {op.card for _, _, op in adventure.ops() if isinstance(op, Take)}
    boxed = {fact.id for fact in state.facts if fact.kind == "boxed"}
    # An entry may use a card up on the spot, by going on to that card's own combination.
    combined = (fact.id for fact in state.facts if fact.kind == "read" and "+" in fact.id)
    used = boxed & {id for key in combined for id in key.split("+")}
    dealt = {card for character in adventure.characters.values() for card in character.cards}
    return sorted(((offered - dealt) | boxed) - state.memory.cards - used, key=id_order)
