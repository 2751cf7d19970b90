"""Carries out an action that is on offer, and passes the turn on."""

from collections.abc import Sequence
from typing import Literal

from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action, Deed
from tabletime.games.adventure.model.adventure import Adventure, id_order, is_word
from tabletime.games.adventure.model.flow import is_miss
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.rules import offers, travel
from tabletime.games.adventure.rules.interpreter import Interpreter
from tabletime.games.adventure.rules.state import Fact, Figure, State
from tabletime.games.adventure.wire import events


class Referee(Interpreter):
    def play(self, seat: int, action: Action) -> None:
        match action:
            case actions.Pick():
                self.pick(seat, action.character)
            case actions.Begin():
                self.begin(action.character)
            case actions.Give():
                self._give(action)
            case actions.Spot():
                self.find(self.state.locations(action.level, concealed=True)[action.glint])
                self._start_elevators()
            case actions.Ride():
                self._ride(action)
            case actions.Act():
                self._act_freely(action)
            case actions.StepOut():
                self.update(phase="arrived")
                self.update_figure(self.state.turn, elevator=None)
                self.reveal(self.state.actor.level)
                self._start_elevators()
            case _:
                self._act(action)
                self._end_turn()

    def _end_turn(self) -> None:
        self._start_elevators()
        if self.state.phase in ("choosing", "over"):
            return
        if self.state.free_play:
            self.update(turn=self.state.due, due=0)
        else:
            self.update(previous=self.state.turn)
        self._next_turn()

    def _act_freely(self, act: actions.Act) -> None:
        """Each action but a ride is a turn on the clock, whoever takes it (F4)."""
        self.state, action = self.state.acting(act.character), act.action
        if isinstance(action, actions.Ride):
            self._ride_and_alight(action)
            self.update(turn=self.state.due, due=0)
            return
        for id in () if isinstance(action, actions.Wait) else action.ids:
            if id not in self.adventure.cards:
                self._go_to(self.adventure.locations[self.adventure.numbers[id]].level)
            elif id not in self.state.actor.cards:
                self._give(actions.Give(id, act.character))
        # What awaited them on arrival may have put an end to their plan.
        if offers.can_do(self.state, action):
            self._act(action)
        self._end_turn()

    def _go_to(self, level: str) -> None:
        rides = (route.ride for route in travel.routes(self.state) if route.ride.level == level)
        if ride := next(rides, None):
            self._ride_and_alight(ride)

    def _ride_and_alight(self, ride: actions.Ride) -> None:
        self._ride(ride)
        self.update_figure(self.state.turn, elevator=None)
        if self.state.phase == "arrived":
            self.update(phase="moving")

    def pick(self, seat: int, character: str) -> None:
        mine = [figure for figure in self.state.team if figure.seat == seat]
        dropped = mine[0] if len(mine) >= offers.quota(self.state) else None
        self.update(team=tuple(figure for figure in self.state.team if figure is not dropped))
        self.cast(seat, character)

    def cast(self, seat: int, character: str) -> None:
        who = self.adventure.characters[character]
        figure = Figure(character, seat, self.adventure.start, cards=who.cards)
        self.update(team=(*self.state.team, figure))
        self.events.append(events.Cast(character, who.name, seat))

    def begin(self, starter: str) -> None:
        team = sorted(self.state.team, key=lambda figure: figure.seat)
        first = [figure.character for figure in team].index(starter)
        self.update(team=(*team[first:], *team[:first]))
        self.start()

    def start(self) -> None:
        self.update(phase="moving")
        self.announce_chapter()
        if self.adventure.intro:
            self.read(Bookmark(self.adventure.intro))
        self.reveal(self.adventure.start)
        self._start_turn()

    def resign(self, seat: int) -> None:
        """The story needs every character, so the next seat takes over this one's."""
        seats = tuple(other for other in self.state.seats if other != seat)
        self.update(seats=seats)
        if not seats:
            self.update(phase="over", pending=None)
        elif self.state.phase == "picking":
            self.update(team=tuple(figure for figure in self.state.team if figure.seat != seat))
        else:
            heir = next((other for other in seats if other > seat), seats[0])
            for index, figure in enumerate(self.state.team):
                if figure.seat == seat:
                    self.update_figure(index, seat=heir)
                    name = self.adventure.characters[figure.character].name
                    self.events.append(events.Cast(figure.character, name, heir))

    def _next_turn(self, skipped: int = 0) -> None:
        turn = (self.state.turn + 1) % len(self.state.team)
        self.update(phase="moving", turn=turn, round=self.state.round + (turn == 0))
        self._start_turn(skipped)

    def _start_turn(self, skipped: int = 0) -> None:
        self.fire("turn-start")
        self._start_elevators()
        state = self.state
        # If the whole team is out, the last of them keeps the turn and can only wait.
        others_left = skipped + 1 < len(state.team)
        if state.phase != "over" and others_left and state.blocked(state.actor, "turn"):
            if not state.free_play:
                self.events.append(events.Idled(state.actor.character, "skipped", None))
            self._next_turn(skipped + 1)

    def _start_elevators(self) -> None:
        """A new elevator stands at its first stop (A11)."""
        for id, stops in travel.running(self.state).items():
            opened = [self.learn(Fact("served", f"{id} {stop}")) for stop in stops]
            if any(opened):
                name = self.adventure.elevators[id].name
                self.events.append(events.ElevatorOpened(id, name, stops))
                if id not in dict(self.state.cars):
                    self._move_car(id, stops[0])

    def _move_car(self, id: str, level: str) -> None:
        cars = dict(self.state.cars) | {id: level}
        team = (f._replace(level=level) if f.elevator == id else f for f in self.state.team)
        self.update(cars=tuple(sorted(cars.items())), team=tuple(team))

    def _give(self, give: actions.Give) -> None:
        giver = next(figure for figure in self.state.team if give.card in figure.cards)
        self.drop(give.card)
        for index, figure in enumerate(self.state.team):
            if figure.character == give.to:
                self.update_figure(index, cards=(*figure.cards, give.card))
        name = self.adventure.cards[give.card].name
        self.events.append(events.CardGiven(give.card, name, giver.character, give.to))

    def _ride(self, ride: actions.Ride) -> None:
        legs = next(route.legs for route in travel.routes(self.state) if route.ride == ride)
        for leg in legs:
            self.update_figure(self.state.turn, location=None, elevator=leg.elevator)
            self._move_car(leg.elevator, leg.end)
        self.update(phase="arrived")
        self.events.append(events.Rode(self.state.actor.character, legs))
        self.reveal(ride.level)
        self.fire("arrival", ride.level, ride.elevator)
        self._start_elevators()

    def _act(self, action: Action) -> None:
        state, actor = self.state, self.state.actor
        self.update(phase="arrived", pending=None)
        match action:
            case actions.StepIn():
                self._move_car(action.elevator, actor.level)
                self.update_figure(state.turn, location=None, elevator=action.elevator)
                self.events.append(events.Idled(actor.character, "boarded", action.elevator))
            case actions.Wait():
                how: Literal["stayed", "waited"] = "stayed" if actor.elevator else "waited"
                self.events.append(events.Idled(actor.character, how, actor.elevator))
            case actions.Choose() if state.pending:
                option = offers.options(state)[action.option]
                self.events.append(events.Chose(actor.character, option.label))
                self.read(state.pending.to(option.to))
            case actions.Explore() | actions.Use() | actions.Combine() | actions.EnterCode():
                self.events.append(self._account(action))
                if state.pending:
                    self.learn(Fact("read", state.pending.entry))
                elif not isinstance(action, actions.Combine):
                    self._visit(self.adventure.numbers[action.location])
                elif actor.location is None and offers.is_mobile(state):
                    self._stand_at(state.locations(actor.level)[0])
                if (entry := self.adventure.entry_of(action)) is not None:
                    self.read(Bookmark(entry))
                elif self.state.phase != "over":
                    self.events.append(events.NothingHappened(self.adventure.words.nothing))

    def _account(self, deed: Deed) -> events.Acted:
        in_order = sorted(deed.ids, key=id_order)
        number = None if isinstance(deed, actions.Combine) else deed.location
        ids = deed.ids if number else in_order
        return events.Acted(
            character=self.state.actor.character,
            kind="code" if deed.type == "enter-code" else deed.type,
            number="" if any(map(is_word, ids)) else "".join(in_order),
            title=" + ".join(map(self.adventure.name_of, ids)),
            cards=tuple(id for id in ids if id != number),
            location=number,
            code=deed.code.strip() if isinstance(deed, actions.EnterCode) else None,
            failed=isinstance(deed, actions.EnterCode) and is_miss(self.adventure, deed),
        )

    def _stand_at(self, location: str) -> None:
        self.update_figure(self.state.turn, location=location, elevator=None)

    def _visit(self, location: str) -> None:
        """The alarm is checked before the entry is read, so a failed try counts too (A22)."""
        self._stand_at(location)
        symbol = self.adventure.locations[location].symbol
        self.change_alarm(offers.alarm_at(self.state, location), symbol)


def opening(
    adventure: Adventure, seats: int, team: Sequence[str], free_play: bool = False
) -> Referee:
    """A new game. With a team given, it is dealt round the seats and the story begins."""
    referee = Referee(State(adventure, tuple(range(seats)), free_play))
    for index, character in enumerate(team):
        referee.cast(index % seats, character)
    if team:
        referee.begin(team[0])
    return referee


def after(state: State, action: Action) -> State:
    """The state after an action in play, for searches that need no events and no memory."""
    referee = Referee(state)
    referee.play(state.actor.seat, action)
    return referee.state
