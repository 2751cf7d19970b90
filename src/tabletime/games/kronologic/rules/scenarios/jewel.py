"""The jewel: it is stolen once, and changes hands whenever its holder is one of a pair."""

from tabletime.games.kronologic.rules.boards import PARIS
from tabletime.games.kronologic.rules.logic.circuit import FALSE
from tabletime.games.kronologic.rules.logic.formula import Beat, Formula, chart, one
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.scenarios.scenario import Level, Scenario

SHOWROOM = "Dance Hall"


def read(w: World) -> Formula:
    holder = {0: dict.fromkeys(w.characters, FALSE)}
    taken = FALSE
    beats = []
    for time in w.times:
        had, has = holder[time - 1], holder.setdefault(time, {})
        paired = {who: w.exactly(1, w.company(who, time)) for who in w.characters}
        for who in w.characters:
            takes = w.all([-taken, w.at(who, time, SHOWROOM), w.alone(who, time)])
            gets = {
                giver: w.all([had[giver], paired[giver], w.together(who, giver, time)])
                for giver in w.others(who)
            }
            has[who] = w.any([takes, w.all([had[who], -paired[who]]), *gets.values()])
            beats.append(Beat(takes, time, f"The {who} takes the jewel.", (who,)))
            beats += [
                Beat(bit, time, f"The {giver} slips the jewel to the {who}.", (giver, who))
                for giver, bit in gets.items()
            ]
        taken = w.any([taken, w.exactly(1, [w.at(who, time, SHOWROOM) for who in w.characters])])
    end = w.times[-1]
    hiding_place = {
        place: w.any(w.all([holder[end][who], w.at(who, end, place)]) for who in w.characters)
        for place in w.places
    }
    hands = chart(
        "holder",
        "Who held the jewel",
        ("character", w.characters),
        ("time", w.times),
        lambda who, time: holder[time][who],
        "the {row} [held|did not hold] the jewel after Time {column}",
    )
    answer = [one("character", "Who has it", holder[end]), one("place", "Where", hiding_place)]
    return Formula(taken, answer, [hands], beats)


SCENARIO = Scenario(
    id="jewel",
    title="The Diva's Jewel",
    board=PARIS,
    story=(
        "The diva left her sapphire in the Dance Hall, and now the cushion is bare. The thief "
        "lost their nerve at once, and so has everyone since. The doors are locked: you may "
        "search one guest."
    ),
    rule=(
        "Someone is the first to be alone in the Dance Hall, and takes the jewel. Later, a holder "
        "with just one companion passes it on."
    ),
    goal="Who holds the jewel at the end, and where?",
    ending="The {character} has the jewel, {place}.",
    read=read,
    needs=f"a place called {SHOWROOM}",
    suits=lambda board: SHOWROOM in board.place_names,
    levels=(
        Level.by_par(given=10, par=(5, 7)),
        Level.by_par(given=6, par=(7, 9)),
        Level.by_par(given=6, par=(9, 11)),
        Level.by_par(given=3, par=(10, 13)),
        Level.by_par(given=0, par=(12, 15)),
    ),
)
