"""What a table does for a writer: tweaks, and old moves on an edited story."""

import zlib
from collections.abc import Collection
from dataclasses import replace

from tabletime.core import IllegalAction
from tabletime.games.adventure.model import actions, script
from tabletime.games.adventure.model.actions import Action, Tweak
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.rules import offers, travel
from tabletime.games.adventure.rules.state import Fact, State
from tabletime.games.adventure.rules.turns import Referee


def edition(adventure: Adventure) -> str:
    return f"{zlib.crc32(repr((adventure.art, adventure.parts)).encode()):08x}"


def check_tweak(state: State, tweak: Tweak) -> None:
    if state.edition is None:
        raise IllegalAction("Only a writer can do that, under `tabletime serve --watch`.")
    if state.phase not in ("moving", "arrived"):
        raise IllegalAction("Answer the open choice first.")
    if tweak.target not in _targets(state, tweak):
        raise IllegalAction(f'The story has no "{tweak.target[:40]}" to {tweak.verb}.')


def _targets(state: State, tweak: Tweak) -> Collection[str]:
    adventure = state.adventure
    match tweak.verb:
        case "go":
            return adventure.levels
        case "take" | "drop":
            return adventure.cards
        case "set" | "clear":
            return adventure.targets("set")
        case "raise" | "lower":
            return adventure.counters
        case "finish":
            return [str(state.chapter)] if state.chapter < len(adventure.chapters) else []


def played(state: State, seat: int, action: Action) -> Referee:
    """Any action, carried out."""
    referee = _Tweaker(state)
    if isinstance(action, Tweak):
        referee.tweak(action)
    else:
        referee.play(seat, action)
    return referee


class _Tweaker(Referee):
    """A tweak takes no turn, and reads no entry but those that turning up a level does."""

    def tweak(self, tweak: Tweak) -> None:
        target = tweak.target
        match tweak.verb:
            case "go":
                moved = {"level": target, "location": None, "elevator": None}
                for index in range(len(self.state.team)):
                    self.update_figure(index, **moved)
                self.update(phase="moving")
                self.reveal(target)
            case "take":
                self.update(facts=self.state.facts - {Fact("boxed", target)})
                self.drop(target)
                self._take(script.Take(target))
            case "drop":
                self._change("restack", target)
            case "set" | "clear":
                self._change(tweak.verb, target)
            case "raise" | "lower":
                step = 1 if tweak.verb == "raise" else -1
                self._set_count(target, self.state.count(target) + step)
            case "finish":
                self._change("end_chapter", target)
        self._close_stops()
        self._start_elevators()

    def _close_stops(self) -> None:
        """In play a way never closes, but a writer can clear the flag that opened it."""
        state, running = self.state, travel.running(self.state)
        cars = {id: level for id, level in state.cars if level in running.get(id, ())}
        served = {f"{id} {stop}" for id in cars for stop in running[id]}
        self.update(
            cars=tuple(cars.items()),
            team=tuple(f if f.elevator in cars else f._replace(elevator=None) for f in state.team),
            facts=frozenset(f for f in state.facts if f.kind != "served" or f.id in served),
        )


def restated(old: State, action: Action, new: State) -> Action:
    """Options and glints are named by position, which an edit can shift."""
    if isinstance(action, actions.Choose) and new.pending:
        return actions.Choose(_same_option(old, action.option, new))
    if isinstance(action, actions.Spot) and action.level in new.adventure.levels:
        spot = old.locations(action.level, concealed=True)[action.glint]
        if spot not in (hidden := new.locations(action.level, concealed=True)):
            raise IllegalAction(f"Location {spot} is no longer hidden there.")
        return replace(action, glint=hidden.index(spot))
    if (
        isinstance(code := actions.bare(action), actions.EnterCode)
        and code.location in new.adventure.codes
    ):
        was, now = old.adventure.codes[code.location], new.adventure.codes[code.location]
        if was.entry_for(code.code) != was.wrong and now.entry_for(code.code) == now.wrong:
            raise IllegalAction(f"{code.code.strip()} is no longer an answer at {code.location}.")
    return action


def _same_option(old: State, index: int, new: State) -> int:
    before, now = ([option.label for option in offers.options(it)] for it in (old, new))
    label = before[index]
    is_reworded = len(now) == len(before) and label not in now and now[index] not in before
    if is_reworded or now[index : index + 1] == [label]:
        return index
    if label not in now:
        raise IllegalAction(f"“{label}” is no longer on offer.")
    return now.index(label)
