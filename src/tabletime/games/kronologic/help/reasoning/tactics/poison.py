"""The poisoning: count the Detective's company at each Time."""

from tabletime.games.kronologic.help.reasoning.facts import NONE, Listed
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.rules.scenarios.poison import VICTIM


def teach(p: Puzzle) -> Goal:
    suspects = [who for who in p.characters if who != VICTIM]
    reason = f"being alone with the {VICTIM} means exactly two in the place"
    guest = {}
    for time in p.times:
        wording = f"{{}} was alone with the {VICTIM} at Time {time}"
        line = {who: (who, time) for who in suspects}
        guest[time] = which = p.choice("alone-with", line, wording, ("nobody", "someone"), time)
        nobody = f"nobody was alone with the {VICTIM} at Times {{}}"
        which.among(NONE).list_as(Listed(nobody, str(time)))
        for place in p.places:
            there = p.at[VICTIM, time].among(place)
            p.crowd(time, [place], [2], reason, there, which.but(NONE))
            p.crowd(time, [place], p.any_but(2), reason, there, which.among(NONE))
        for who in suspects:
            p.either([*p.together(VICTIM, who, time), [which.but(who)]])
            p.either([*p.apart(VICTIM, who, time), [which.among(who, NONE)]])
    once = f"the {VICTIM} was alone with someone exactly once"
    p.count([which.but(NONE) for which in guest.values()], [1], once)
    return lambda proved: [
        unknown
        for time, which in guest.items()
        if NONE not in proved[which]
        for unknown in (which, p.at[VICTIM, time])
    ]
