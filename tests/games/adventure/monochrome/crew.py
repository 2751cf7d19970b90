"""Plays a walkthrough of Monochrome Inc. with any team, by the full rules."""

from tests.games.adventure.helpers import Table


class Crew(Table):
    """Gives each step to someone who trips no sensor there.

    The others spend their turns in the lobby, which is also where cards change hands.
    """

    @classmethod
    def of_team(cls, *team):
        return cls.named("monochrome", *team)

    @property
    def names(self):
        return [figure.character for figure in self.state.team]

    def walk(self, *steps, by=None, holding=()):
        """Each step is a location to explore, such as "104", or a pair, such as "12+203"."""
        for step in steps:
            parts = step.split("+")
            cards = [*(part for part in parts if part in self.state.adventure.cards), *holding]
            self._get_ready(by, cards, self._location(parts[-1]))
            self.do(step)
        return self

    def enter(self, code, at):
        self._get_ready(None, [], self._location(at))
        return self.code(at, code)

    def hand_to(self, name, *cards):
        """Pass turns until it is this character's, and they hold these cards."""
        while True:
            for card in cards:
                holder = self.state.holder(card)
                if holder.character != name and holder.level == self._figure(name).level:
                    self.give(card, name)
            if self.state.actor.character == name and set(cards) <= set(self.state.actor.cards):
                return self
            self.loiter()

    def loiter(self):
        """Read the directory or look at the globe, whichever is quieter."""
        place = min(
            ("101", "105"), key=lambda id: self._trips(self.state.actor, self._location(id))
        )
        return self.do(place)

    def _get_ready(self, name, cards, location):
        def cost(figure):
            return self._trips(figure, location), len(set(cards) - set(figure.cards))

        state = self.state
        in_turn_order = state.team[state.turn :] + state.team[: state.turn]
        self.hand_to(name or min(in_turn_order, key=cost).character, *cards)
        if location and not self.state.revealed(location.level):
            self.ride(location.level)

    def _figure(self, name):
        return self.state.team[self.names.index(name)]

    def _location(self, number):
        locations = self.state.adventure.locations
        return next((locations[id] for id in locations if self.state.number(id) == number), None)

    def _trips(self, figure, location):
        cards = self.state.adventure.cards
        return bool(location) and any(cards[id].symbol == location.symbol for id in figure.cards)
