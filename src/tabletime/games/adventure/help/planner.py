"""Picks the next action: that of the proof's strategy, unless a quest should come first.

A quest comes first if the strategy's next step could shut it off, would cost points without its
guard, or would give away a code whose clue is unread. It is taken up only if a rehearsal in the
real game gets it done and loses no card's points. Every choice here depends on the state alone, so
the team then follows that very rehearsal, or that of an earlier quest. Quests run out, and so the
advice still finishes the game.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from tabletime.games.adventure.help.quests import Quest, guards
from tabletime.games.adventure.help.rescue import rescues
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.actions import Action, EnterCode
from tabletime.games.adventure.model.flow import op_at, reachable
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof import logistics
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.logic import OVER, pooled
from tabletime.games.adventure.proof.logistics import Errand
from tabletime.games.adventure.proof.strategy import Strategy
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules import offers, scoring
from tabletime.games.adventure.rules.state import Memory, State
from tabletime.games.adventure.rules.turns import after

Reason = Literal["clue", "guard", "points", "last-points", "hands", "no-win"]

_MOST_OUTCOMES = 500
_STATES_KEPT = 512
_LONGEST_REHEARSAL = 150
_REHEARSAL_SECONDS = 3
_SEARCH_SECONDS = 3


class Tip(NamedTuple):
    action: Action
    toward: Transition | None
    """The transition that the action prepares or carries out, if it is part of a strategy."""
    helps: bool = True
    """False if it only gets a choice or a turn over with."""
    reason: Reason | None = None
    """Why it leaves the short way to an ending."""
    cards: tuple[str, ...] = ()
    """What to take along, besides the transition's own cards."""
    forgoes: bool = False
    """Whether it puts some points out of reach."""


class _Way(NamedTuple):
    """One way to the end of a choice or a turn."""

    end: State
    path: list[Action]
    rank: int


class Planner:
    """It remembers recent rehearsals, since a team that takes advice goes on to play them."""

    def __init__(self, strategy: Strategy, quests: list[Quest]) -> None:
        self.strategy, self._quests = strategy, quests
        self._order = {form: n for n, form in enumerate(f for q in quests for f in (q.quietly, q))}
        self._adventure = strategy.space.game.adventure
        game = strategy.space.game
        needed = {var.id for var in game.storyline.steps_to([OVER]) if var in game.blockers}
        self._needed_statuses = {var for var in game.blockers if var.id in needed}
        self._ways_out = lru_cache(_STATES_KEPT)(self._find_ways_out)
        self._rescue = lru_cache(_STATES_KEPT)(self._find_rescue)
        self._at_stake = lru_cache(_STATES_KEPT)(self._find_at_stake)
        self._prospects = lru_cache(_STATES_KEPT)(self._find_prospects)
        self._errand = lru_cache(_STATES_KEPT)(strategy.errand)
        self._rank = lru_cache(_STATES_KEPT)(strategy.rank)
        self._step = lru_cache(_STATES_KEPT)(self._find_step)
        self._rehearse = lru_cache(_STATES_KEPT)(self._find_next_state)
        self._guards = cache(self._find_guards)

    def tip(self, state: State) -> Tip | None:
        """None outside what the strategy covers."""
        state = self._bare(state)
        if (tip := self._choose(state)) is None:
            return None
        onward = after(state, tip.action) if offers.is_allowed(state, tip.action) else state
        settled = onward.phase == "moving" and state.phase != "choosing"
        return tip._replace(forgoes=settled and self._prospects(onward) < self._prospects(state))

    def _choose(self, state: State) -> Tip | None:
        direct, quests = self._step(state, None), self._at_stake(state)
        budget = Budget(_REHEARSAL_SECONDS)
        try:
            quest = next((q for q in quests if self._succeeds(state, q, budget)), None)
        except OverBudget:
            return direct
        if quest is None or (tip := self._step(state, quest)) is None:
            return direct
        if tip.toward is None:
            return tip._replace(helps=True)
        if quest.kind == "clue" or quest.kind == "guard":
            return tip._replace(reason=quest.kind)
        main = self._errand(state)
        if main and self._ties_down(main.transition):
            return tip._replace(reason="hands")
        return tip._replace(reason="last-points" if main and main.transition.may_end else "points")

    def _bare(self, state: State) -> State:
        """Without the notes that no quest reads, so that it equals the state that was rehearsed."""
        wanted = (quest.id for quest in self._quests if not state.in_play(quest.id))
        memory = Memory(cards=state.memory.cards.intersection(wanted))
        return replace(state, adventure=self._adventure, memory=memory)

    def _succeeds(self, state: State, quest: Quest, budget: Budget) -> bool:
        """Rehearse it. It must lose no points, and never leave what the strategy covers."""
        prospects, choices = 0, set()
        for _ in range(_LONGEST_REHEARSAL):
            budget.check()
            if state.is_between_turns:
                before, prospects = prospects, self._prospects(state)
                if not self._rank(state) or prospects < before:
                    return False
                if not quest.is_open(state):
                    # A card that only went back to the stack could be cured again and again.
                    return quest.kind != "cure" or ("boxed", quest.id) in state.facts
            elif state.pending:
                if (choice := (state.pending, pooled(state))) in choices:
                    return False
                choices.add(choice)
            stake = self._at_stake(state)
            if stake and quest not in stake and quest.is_open(state):
                earlier = (q for q in stake if self._order[q] < self._order[quest])
                return any(self._succeeds(state, q, budget) for q in earlier)
            onward = self._rehearse(state, quest if quest in stake else None)
            if onward is None or (quest.kind != "clue" and onward.majors > state.majors):
                return False
            state = onward
        return False

    def _find_next_state(self, state: State, quest: Quest | None) -> State | None:
        tip = self._step(state, quest)
        # A quest's plan knows nothing of statuses, so it may ask for the impossible.
        return after(state, tip.action) if tip and offers.is_allowed(state, tip.action) else None

    def _find_at_stake(self, state: State) -> list[Quest]:
        """The open quests that going straight on could spoil, each after its quiet form."""
        plain = self._at_stake_in_choice(state) if state.pending else self._at_stake_in_turn(state)
        true = pooled(state)
        forms = (
            (q.quietly, q) if q.quietly and q.quietly.is_possible(true) else (q,) for q in plain
        )
        return [quest for both in forms for quest in both]

    def _at_stake_in_turn(self, state: State) -> list[Quest]:
        errand, true = self._errand(state), pooled(state)
        if errand is None or self._rescue(state):
            return []
        transition = errand.transition
        prizes = (q for q in self._quests if q.points and q.is_open(state) and q.is_possible(true))
        last_call = transition.may_end or self._ties_down(transition)
        risked = (q for q in prizes if last_call or q.is_risked_by(transition, true))
        needed = self._guards(transition)
        guarding = (q for q in self._quests if q.kind == "guard" and q.id in needed)
        unguarded = (q for q in guarding if q.is_open(state) and q.is_possible(true))
        return [*self._clues_for(state, transition), *unguarded, *risked]

    def _ties_down(self, transition: Transition) -> bool:
        """Whether it gives a status that the way on needs, and so leaves the team a hand short."""
        return any(
            node.value and node.var in self._needed_statuses for node in transition.graph.assigns
        )

    def _find_guards(self, transition: Transition) -> tuple[str, ...]:
        return guards(self._adventure, [Bookmark(transition.entry)] if transition.entry else [])

    def _at_stake_in_choice(self, state: State) -> list[Quest]:
        """Those that the plain answer would shut off, leave at stake, or just now get done."""
        way = self._best_way(state, None)
        if way is None:
            return []
        left = [*self._spoilt(state, way), *self._at_stake(way.end)]
        ends = [pooled(other.end) for other in self._ways_out(state)]

        def is_shut_off(quest: Quest) -> bool:
            possible = bool(quest.points) and any(map(quest.is_possible, ends))
            return possible and not quest.is_possible(pooled(way.end))

        unfinished = (quest for quest in self._quests if quest.is_open(state))
        return [q for q in unfinished if q in left or not q.is_open(way.end) or is_shut_off(q)]

    def _clues_for(self, state: State, transition: Transition) -> list[Quest]:
        """The unread clues to the puzzles that this transition can solve."""
        entries = [transition.entry] if transition.entry else []
        marks = reachable(self._adventure, map(Bookmark, entries))
        steps = (transition.deed, *(op_at(self._adventure, mark) for mark in marks))
        clues = self._unread_clues(state, steps, (mark.entry for mark in marks))
        return [quest for quest in clues if quest.is_possible(pooled(state))]

    def _spoilt(self, state: State, way: _Way) -> list[Quest]:
        """The unread clues to the puzzles that this way solves."""
        read = (fact.id for fact in way.end.facts - state.facts if fact.kind == "read")
        return self._unread_clues(state, way.path, read)

    def _unread_clues(
        self, state: State, steps: Iterable[object], read: Iterable[str]
    ) -> list[Quest]:
        adventure = self._adventure
        locks = {step.location for step in steps if isinstance(step, EnterCode | script.AskCode)}
        clues = {clue for number in locks for clue in adventure.codes[number].clues}
        clues.update(clue for entry in read for clue in adventure.clues.get(entry, ()))
        return [q for q in self._quests if q.kind == "clue" and q.id in clues and q.is_open(state)]

    def _find_step(self, state: State, quest: Quest | None) -> Tip | None:
        """The next action of a quest, or else of the short way to an ending."""
        if state.pending:
            return self._way_out(state, quest)
        errand = self._quest_errand(state, quest) if quest else self._errand(state)
        if errand is None:
            return None
        if rescue := self._rescue(state):
            return rescue
        cards = tuple(dict.fromkeys(errand.cards + self._guards(errand.transition)))
        errand = _quietly(state, errand._replace(cards=cards))
        if action := logistics.next_action(state, errand):
            return Tip(action, errand.transition, cards=errand.cards)
        return self._way_out(state, quest)

    def _quest_errand(
        self, state: State, quest: Quest, waiting: tuple[Quest, ...] = ()
    ) -> Errand | None:
        errand = quest.strategy.errand(state) if quest.strategy else None
        # A clue may lie behind another puzzle, or behind the very step that it is a clue to.
        waiting = (*waiting, quest)
        clues = self._clues_for(state, errand.transition) if errand else []
        if clue := next((clue for clue in clues if clue not in waiting), None):
            return self._quest_errand(state, clue, waiting)
        if errand is None:
            return None
        free = [f.character for f in state.team if not state.blocked(f, "move")]
        actors = tuple(who for who in errand.actors if who in free)
        return errand._replace(actors=actors) if actors else None

    def _find_rescue(self, state: State) -> Tip | None:
        """The quickest that loses no ground."""
        for rescue in rescues(self.strategy.space.game, state):
            rank = self._rank(rescue.end)
            if rank is not None and rank <= (self._rank(state) or 0):
                return Tip(rescue.path[0], rescue.first)
        return None

    def _find_prospects(self, state: State) -> int:
        """The points of the cards that the team holds, and of those that it can still get."""
        true, cards = pooled(state), self._adventure.cards
        held = sum(max(0, cards[card].points) for card in state.cards_in_play())
        prizes = (q for q in self._quests if q.kind == "prize" and q.is_open(state))
        return held + sum(quest.points for quest in prizes if quest.is_possible(true))

    def _find_ways_out(self, state: State) -> list[_Way]:
        search = Search(self._adventure, Budget(_SEARCH_SECONDS))
        ends = islice(search.paths(state, lambda end: end.is_between_turns), _MOST_OUTCOMES)
        ranked = ((end, path, self._rank(end)) for end, path in ends)
        return [_Way(end, path, rank) for end, path, rank in ranked if rank is not None]

    def _way_out(self, state: State, quest: Quest | None) -> Tip | None:
        if (best := self._best_way(state, quest)) is None:
            return None
        outcomes = {(way.rank, self._prospects(way.end)) for way in self._ways_out(state)}
        return Tip(best.path[0], None, helps=len(outcomes) > 1)

    def _best_way(self, state: State, quest: Quest | None) -> _Way | None:
        """The best end to an open choice, or to a turn in which the character must act."""

        def for_the_ending(way: _Way) -> tuple[int, ...]:
            end = way.end
            lost = end.ending is not None and not self._adventure.endings[end.ending].won
            # The length comes before the niceties, so that advice cannot go round a menu.
            niceties = end.majors, end.alarm, -scoring.final_score(end)
            return way.rank, lost, -self._prospects(end), len(way.path), *niceties

        def for_the_quest(way: _Way) -> tuple[object, ...]:
            spoils = bool(self._spoilt(state, way))
            rank = quest.strategy.rank(way.end) if quest and quest.strategy else None
            return spoils, rank is None, -self._prospects(way.end), rank, for_the_ending(way)

        key = for_the_quest if quest else for_the_ending
        return min(self._ways_out(state), key=key, default=None)


def _quietly(state: State, errand: Errand) -> Errand:
    """Leave it to those whose bound cards raise the alarm least, once the symbol is in sight."""
    adventure, place = state.adventure, errand.transition.location
    symbol = place and adventure.locations[place].symbol
    if not symbol or not state.revealed(errand.transition.level or ""):
        return errand
    loud = {id for id, card in adventure.cards.items() if card.bound and card.symbol == symbol}
    trips = {figure.character: len(loud.intersection(figure.cards)) for figure in state.team}
    least = min(trips[who] for who in errand.actors)
    return errand._replace(actors=tuple(who for who in errand.actors if trips[who] == least))
