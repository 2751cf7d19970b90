"""The phantom: whoever once had company is cleared."""

from tabletime.games.kronologic.help.reasoning.facts import Fact, Listed, OneOf, Unknown
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle


def teach(p: Puzzle) -> Goal:
    denials = {who: f"the {who} is not the phantom" for who in p.characters}
    bits = dict(zip(p.characters, p.ruleset.blanks[0], strict=True))
    culprit = p.add(Unknown(p.characters, OneOf("{} is the phantom", denials), bits))
    alone = {who: [_solitude(p, who, time) for time in p.times] for who in p.characters}
    p.either([[culprit.among(who), *alone[who]] for who in alone], "the phantom is always alone")
    for who, facts in alone.items():
        seen = [[~fact] for fact in facts]
        p.either([[culprit.among(who)], *seen], "only the phantom is always alone")
    return lambda proved: [culprit]


def _solitude(p: Puzzle, who: str, time: int) -> Fact:
    fact = p.tick("alone", who, time, time)
    fact.list_as(Listed(f"the {who} was alone at Times {{}}", str(time)))
    (~fact).list_as(Listed(f"{{}} were not alone at Time {time}", f"the {who}"))
    for place in p.places:
        there = p.at[who, time].among(place)
        p.crowd(time, [place], [1], "", there, fact)
        p.crowd(time, [place], p.any_but(1), "", there, ~fact)
    return fact
