"""The rules once more, slowly and plainly, to check the real ones against."""

from itertools import combinations, pairwise, permutations, product


def walks(board):
    found = [(place.name,) for place in board.places]
    for _ in range(board.times - 1):
        found = [(*walk, there) for walk in found for there in board.place(walk[-1]).adjacent]
    return found


def crowd(paths, place, time):
    return [who for who, path in paths.items() if path[time - 1] == place]


def with_them(paths, who, time):
    return [other for other in crowd(paths, paths[who][time - 1], time) if other != who]


def secret_code(board, paths):
    fired = [
        [
            symbol
            for symbol in board.symbols
            if sum(symbol in board.place(path[t]).symbols for path in paths.values()) == 4
        ]
        for t in range(board.times)
    ]
    code = tuple(symbol for symbols in fired for symbol in symbols)
    if max(map(len, fired)) == 1 and len(code) == len(set(code)) == 4:
        yield {"code": code}


def offline_pairs(board, paths):
    pairs = tuple(
        (one, other)
        for one, other in combinations(board.characters, 2)
        if all(here != there for here, there in zip(paths[one], paths[other], strict=True))
    )
    if sorted(who for pair in pairs for who in pair) == sorted(board.characters):
        yield {"pairs": pairs}


def order_of_time(board, paths):
    for rest in permutations(range(2, board.times + 1)):
        if all(
            path[then - 1] in board.place(path[now - 1]).adjacent
            for now, then in pairwise((1, *rest))
            for path in paths.values()
        ):
            yield {"order": (1, *rest)}


def poison(board, paths):
    times = [t for t in board.time_numbers if len(with_them(paths, "Detective", t)) == 1]
    if len(times) == 1:
        (culprit,) = with_them(paths, "Detective", times[0])
        yield {"character": culprit, "place": paths[culprit][times[0] - 1], "time": times[0]}


def phantom(board, paths):
    loners = [w for w in paths if not any(with_them(paths, w, t) for t in board.time_numbers)]
    if len(loners) == 1:
        yield {"character": loners[0]}


def jewel(board, paths):
    holder = None
    for time in board.time_numbers:
        there = with_them(paths, holder, time) if holder else crowd(paths, "Dance Hall", time)
        if len(there) == 1:
            (holder,) = there
    if holder:
        yield {"character": holder, "place": paths[holder][-1]}


RULES = {
    "secret-code": secret_code,
    "offline-pairs": offline_pairs,
    "order-of-time": order_of_time,
    "poison": poison,
    "phantom": phantom,
    "jewel": jewel,
}


def answers_of(board, scenario, paths):
    return list(RULES[scenario](board, paths))


def card_of(board, paths, given, question):
    """The count, and the facts that the window may show: none on a replay."""
    who, time, place = question.character, question.time, question.place
    known = {(s.character, s.time) for s in given}
    if place is None:
        symbols = [] if (who, time) in known else list(board.place(paths[who][time - 1]).symbols)
        return len(with_them(paths, who, time)) + 1, symbols
    if time is None:
        times = [t for t in board.time_numbers if paths[who][t - 1] == place]
        return len(times), [t for t in times if (who, t) not in known]
    there = crowd(paths, place, time)
    return len(there), [other for other in there if (other, time) not in known]


def fits(board, paths, given, card):
    count, facts = card_of(board, paths, given, card.question)
    return (
        count == card.count
        and card.replay == (not facts)
        and (card.private is None or card.private in facts)
    )


def worlds(board, scenario, given):
    """Every set of paths that has the starting information and keeps the rule, with its answers."""
    routes = walks(board)
    if scenario == "order-of-time":
        shuffles = [(0, *rest) for rest in permutations(range(1, board.times))]
        routes = sorted(
            {tuple(walk[n] for n in shuffle) for walk in routes for shuffle in shuffles}
        )
    options = [
        [r for r in routes if all(r[s.time - 1] == s.place for s in given if s.character == who)]
        for who in board.characters
    ]
    for chosen in product(*options):
        paths = dict(zip(board.characters, chosen, strict=True))
        if answers := answers_of(board, scenario, paths):
            yield paths, answers
