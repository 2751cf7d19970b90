"""Tiny random adventures, and an exhaustive search that shares no code with the prover."""

import json
from collections import defaultdict
from contextlib import suppress
from random import Random

from tabletime import IllegalAction
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.model.actions import Act, EnterCode
from tabletime.games.adventure.rules.turns import after, opening
from tests.games.adventure.helpers import manuscript

_KINDS_OF_CARD = [
    {},
    {},
    {},
    {"symbol": "eye"},
    {"bound": True},
    {"bound": True, "blocks": "move"},
    {"bound": True, "blocks": "act"},
    {"bound": True, "blocks": "exchange"},
    {"bound": True, "blocks": "turn", "copies": True},
    {"renumber": {"add": 50, "locations": "101"}},
]

POINTS = {"10": 3, "11": 1}


class _Author:
    def __init__(self, seed, cast):
        rng = self.rng = Random(seed)
        self.cast = cast
        self.levels = "AB"[: rng.choice([1, 2, 2])]
        self.cards = {
            id: {"name": id, **kind}
            for id, kind in zip(["10", "11"], rng.sample(_KINDS_OF_CARD, 2), strict=True)
        }
        self.has_alarm = rng.random() < 0.4
        self.extra = rng.choice(["", "", "hidden", "swap", "code", "chapter", "locked"])

    def card(self):
        return self.rng.choice(list(self.cards))

    def condition(self):
        rng = self.rng
        test = rng.choice(
            [
                "first",
                {"flag": "f"},
                {"holds": self.card()},
                {"in_play": self.card()},
                {"in_stack": self.card()},
                {rng.choice(["actor", "in_team"]): rng.choice(self.cast)},
                {rng.choice(["actor_on", "anyone_on"]): rng.choice(self.levels)},
                {"chapter": 2} if self.extra == "chapter" else {"flag": "f"},
            ]
        )
        return {"not": test} if rng.random() < 0.3 else test

    def step(self, kind):
        rng, card = self.rng, self.card()
        steps = [
            {"take": card},
            {"take": card},
            {"restack": card},
            {"box": card},
            {"set": "f"},
            {"clear": "f"},
        ]
        steps.append({"take": card, "to": rng.choice(self.cast)})
        if self.cards[card].get("copies"):
            steps.append({"take": card, "to_all_on": rng.choice(self.levels)})
        if self.has_alarm and kind != "alarm":
            steps += [{"alarm": rng.choice([1, 1, -1])}] * 2
        special = {
            "swap": {"swap": rng.choice(["A", "A2"])},
            "chapter": {"end_chapter": 1},
            "locked": {"unlock": "L"},
        }
        if self.extra in special:
            steps += [special[self.extra]] * 2
        if kind == "deed" and rng.random() < 0.15:
            options = [
                {"option": "a", "if": self.condition(), "then": self.step("")},
                {"option": "b", "then": self.step("")},
            ]
            return {"ask_code": "101"} if self.extra == "code" else {"choose": options}
        step = rng.choice(steps)
        return {"if": self.condition(), **step} if rng.random() < 0.3 else step

    def entry(self, kind="deed"):
        return [self.step(kind) for _ in range(self.rng.randint(1, 2))]

    def write(self):
        rng = self.rng
        places = {"101": {"name": "a", "symbol": "eye"}, "102": {"name": "b"}}
        if self.extra == "hidden":
            places["102"]["hidden"] = "spot"
        levels = {"A": {"name": "A", "locations": places}}
        if "B" in self.levels:
            levels["B"] = {"name": "B", "locations": {"201": {"name": "c"}}}
        if self.extra == "swap":
            levels["A2"] = {"replaces": "A", "keep": "101"}
        numbers = [number for level in levels.values() for number in level.get("locations", ())]
        numbers += ["151" for card in self.cards.values() if "renumber" in card]
        pairs = ["10+11", *(f"{card}+{place}" for card in self.cards for place in [*numbers, "A"])]
        entries = {key: self.entry() for key in [*numbers, *rng.sample(pairs, 2)]}
        for card in self.cards:
            entries[rng.choice(numbers)].insert(0, {"take": card})
        ending = {"if": self.condition(), "end": "e"} if rng.random() < 0.6 else {"end": "e"}
        entries[rng.choice(list(entries)[1:])].append(ending)
        entries |= {
            "setter": {"set": "f"},
            "trigger": self.entry("trigger"),
            "999": self.entry("alarm"),
        }
        moments = [
            {"when": "turn-start"},
            *({"when": when, "level": rng.choice(self.levels)} for when in ("arrival", "reveal")),
        ]
        moments += [{"when": "found", "location": "102"}] * (self.extra == "hidden")
        trigger = {
            **rng.choice(moments),
            "if": rng.choice([{"holds": self.card()}, {"not": {"flag": "f"}}]),
            "read": "trigger",
        }
        stop = {"level": "B", "if": {"from_chapter": 2 if self.extra == "chapter" else 1}}
        line = {"L": {"stops": ["A", stop], "open": self.extra != "locked"}}
        if self.extra == "locked":
            levels.setdefault("B", {"name": "B", "locations": {"201": {"name": "c"}}})
            entries.setdefault("201", self.entry())
        return {
            "format": "tabletime-adventure/1",
            "title": "Random",
            "chapters": [{"title": "1"}, {"title": "2"}],
            "alarm": {"limit": 2, "entry": "999"} if self.has_alarm else None,
            "characters": {who: {"name": who} for who in self.cast},
            "symbols": {"eye": {"name": "Eye"}},
            "levels": levels,
            "elevators": line if "B" in levels else None,
            "cards": {id: card | {"points": POINTS.get(id, -1)} for id, card in self.cards.items()},
            "entries": entries,
            "codes": {"101": {"answers": {"1": "setter"}, "wrong": "trigger", "clues": "102"}}
            if self.extra == "code"
            else None,
            "triggers": [trigger] if rng.random() < 0.5 else [],
            "endings": {"e": {"title": "End"}},
        }


class _CountingAuthor(_Author):
    """It also uses a counter, a timer, a default reply and an ending that loses."""

    def condition(self):
        test = {self.rng.choice(["at_least", "at_most", "exactly"]): {"n": self.rng.randint(0, 3)}}
        return test if self.rng.random() < 0.5 else super().condition()

    def step(self, kind):
        steps = [{"add": {"n": self.rng.choice([1, 1, 2, -1, -2])}}] * 3 + [{"reset": "n"}]
        steps.append({"if": self.condition(), "end": "lost"})
        return self.rng.choice(steps) if self.rng.random() < 0.4 else super().step(kind)

    def write(self):
        story = super().write()
        story["counters"] = {"n": {"max": 3, "start": self.rng.randint(0, 1)}}
        story["entries"]["any+101"] = self.entry()
        story["endings"]["lost"] = {"title": "Lost", "won": False}
        for trigger in story["triggers"]:
            trigger["after"] = 1 if trigger["when"] in ("reveal", "found") else 2
        return story


def random_adventure(seed, cast=("ann", "bob"), *, counting=False):
    author = (_CountingAuthor if counting else _Author)(seed, cast)
    return manuscript(json.dumps(author.write())).adventure()


class Exhaustive:
    """Every state that one team can reach by the game's own rules."""

    def __init__(self, adventure, team, free_play=False):
        self._tested = {leaf.value for leaf in adventure.tests() if leaf.test == "read"}
        self._pins = any("move" in card.blocks for card in adventure.cards.values())
        self.states = [opening(adventure, len(team), team, free_play).state]
        self.facts = set(self.states[0].facts)
        seen, sources = {self._key(self.states[0])}, defaultdict(list)
        for state in self.states:
            source = self._key(state)
            for action in [] if state.ending else self._actions(state):
                onward = after(state, action)
                self.facts |= onward.facts
                sources[key := self._key(onward)].append(source)
                if key not in seen:
                    seen.add(key)
                    self.states.append(onward)
        ends = [state for state in self.states if state.ending]
        self._alive = self._leading_to(ends, sources)
        self._hopeful = self._leading_to(
            [s for s in ends if adventure.endings[s.ending].won], sources
        )

    def _leading_to(self, goals, sources):
        queue = [self._key(state) for state in goals]
        found = set(queue)
        for key in queue:
            fresh = set(sources[key]) - found
            found |= fresh
            queue += fresh
        return found

    def _key(self, state):
        """Leaves out the score, and what no condition and no status of this adventure looks at."""
        team = tuple(
            (f.level, self._pins and f.location, f.elevator, frozenset(f.cards)) for f in state.team
        )
        facts = frozenset(f for f in state.facts if f.kind != "read" or f.id in self._tested)
        rest = (
            state.phase,
            state.turn,
            state.previous,
            state.due,
            state.cars,
            state.alarm,
            state.chapter,
        )
        return team, facts, frozenset(state.table), state.pending, state.ending, state.counts, rest

    def _actions(self, state):
        listed = {action: None for seat in state.seats for action in GAME.actions(state, seat)}
        codes = EnterCode("101", "1"), EnterCode("101", "2")
        tries = [(state.actor.seat, code) for code in codes]
        tries += [(f.seat, Act(f.character, code)) for f in state.team for code in codes]
        for seat, typed in tries if state.adventure.codes else ():
            with suppress(IllegalAction):
                GAME.check_unlisted(state, seat, typed)
                listed[typed] = None
        return listed

    def can_finish(self, state):
        return self._key(state) in self._alive

    def can_win(self, state):
        return self._key(state) in self._hopeful
