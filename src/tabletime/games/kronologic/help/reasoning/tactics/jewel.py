"""The jewel: follow it from the theft, one Time after another."""

from itertools import permutations

from tabletime.games.kronologic.help.reasoning.facts import NONE, Unknown
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.rules.phrases import within
from tabletime.games.kronologic.rules.scenarios.jewel import SHOWROOM


def teach(p: Puzzle) -> Goal:
    theft = f"the jewel goes to whoever is first alone {within(SHOWROOM)}"
    holder: dict[int, Unknown] = {}
    for time in p.times:
        wording = f"{{}} held the jewel after Time {time}"
        line = {who: (who, time) for who in p.characters}
        has = holder[time] = p.choice("holder", line, wording, ("nobody", "someone"), time)
        had = holder.get(time - 1)
        untaken = [had.among(NONE)] if had else []
        p.crowd(time, [SHOWROOM], [1], theft, *untaken, has.but(NONE))
        p.crowd(time, [SHOWROOM], p.any_but(1), theft, has.among(NONE))
        for who in p.characters:
            at = p.at[who, time]
            taken = [[~fact] for fact in untaken]
            p.either([*taken, [has.but(who)], [at.among(SHOWROOM)]], theft)
            p.either([*taken, [has.among(who, NONE)], [at.but(SHOWROOM)]], theft)
        if had:
            _handover(p, time, had, has)
    end = p.times[-1]
    p.either([[holder[end].but(NONE)]], "the jewel was stolen")
    return lambda proved: [holder[end], *(p.at[who, end] for who in proved[holder[end]])]


def _handover(p: Puzzle, time: int, had: Unknown, has: Unknown) -> None:
    """The rules that settle most come first, so that they are the ones to be quoted."""
    passes = "a holder with just one companion passes the jewel on"
    keeps = "the jewel changes hands only in a pair"
    spots = [
        (who, place, p.at[who, time].among(place)) for who in p.characters for place in p.places
    ]
    for who, place, there in spots:
        p.crowd(time, [place], [2], keeps, there, had.among(who), has.but(who))
        p.crowd(time, [place], p.any_but(2), passes, there, had.among(who), has.among(who))
    for who, other in permutations(p.characters, 2):
        p.either([[had.but(who)], [has.among(who, other)], *p.apart(who, other, time)], keeps)
    for who, other in permutations(p.characters, 2):
        met = p.together(who, other, time)
        p.either([[had.but(who)], [has.but(other)], *met], "a handover takes a meeting")
    for who, place, there in spots:
        p.crowd(time, [place], [2], keeps, there, had.but(who, NONE), has.among(who))
    p.either([[had.among(NONE)], [has.but(NONE)]], "the jewel is never put back")
