"""The facts of one step, in as few words as they allow."""

from collections import Counter
from collections.abc import Sequence

from tabletime.core.words import plural
from tabletime.games.kronologic.deduction.knowledge import Spot
from tabletime.games.kronologic.help.reasoning.facts import Fact
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.phrases import count_told, listing, the
from tabletime.games.kronologic.wire.case import Card, Question


def clauses_for(
    puzzle: Puzzle,
    facts: Sequence[Fact],
    cards: Sequence[Card] = (),
    symbols: Sequence[str] | None = None,
) -> list[str]:
    """Places go by one of these symbols where they can, or by default as a card named them."""
    told = {card.question: [str(card.private)] for card in puzzle.knowledge.cards if card.private}
    deeds = {
        u.spot: puzzle.whereabouts(
            values, told.get(Question(*u.spot), ()) if symbols is None else symbols
        )
        for u, values in facts
        if u.spot
    }
    clauses = _listed([fact for fact in facts if not fact.unknown.spot])
    for card in cards:
        clause = count_told(card.question, card.count)
        deed = deeds.pop((card.question.character or "", card.question.time or 0), "")
        if deed.startswith(("was in", "was on")):
            clauses.append(f"{clause}, {deed.removeprefix('was ')}")
        else:
            clauses.append(f"{clause} and {deed}" if deed else clause)
    return clauses + _grouped(deeds)


def _listed(facts: Sequence[Fact]) -> list[str]:
    ways = {fact: fact.unknown.lists.get(fact.values, ()) for fact in facts}
    uses = Counter(way.frame for some in ways.values() for way in some)
    lists: dict[tuple[str, str], list[str]] = {}
    for fact, some in ways.items():
        way = max(some, key=lambda way: uses[way.frame], default=None)
        if way and uses[way.frame] > 1:
            lists.setdefault((way.frame, way.joint), []).append(way.item)
        else:
            lists[fact.clause, ""] = []
    return [
        frame.replace("{}", listing(items, joint)) if items else frame
        for (frame, joint), items in lists.items()
    ]


def _grouped(deeds: dict[Spot, str]) -> list[str]:
    """Names together those who did the same at one Time, or else one character's Times."""
    groups: dict[tuple[str, int], list[str]] = {}
    for (who, time), deed in deeds.items():
        groups.setdefault((deed, time), []).append(who)
    stories: dict[str, dict[str, list[int]]] = {}
    for (deed, time), group in groups.items():
        verb = f"were{deed[3:]}" if deed.startswith("was") and group[1:] else deed
        stories.setdefault(the(group), {}).setdefault(verb, []).append(time)
    return [
        f"{subject} {listing(f'{deed} {_at(times)}' for deed, times in story.items())}"
        for subject, story in stories.items()
    ]


def _at(times: Sequence[int]) -> str:
    return f"at {plural(len(times), 'Time')} {listing(sorted(times))}"
