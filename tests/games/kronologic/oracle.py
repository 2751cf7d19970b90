"""The rules once more, slowly and plainly, to check the real ones against."""

from functools import cache
from itertools import combinations, groupby, pairwise, permutations, product


@cache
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


def everyone(board, paths):
    return [(who, t) for who in paths for t in board.time_numbers]


def sees(board, paths, who, time, symbol):
    return symbol in board.place(paths[who][time - 1]).symbols


def only(answers):
    """For a rule that says "exactly one"."""
    return answers if len(answers) == 1 else []


def outbreak(board, paths):
    carriers = {"Botanist"}
    for time in board.time_numbers:
        carriers |= {other for who in carriers for other in with_them(paths, who, time)}
    healthy = tuple(who for who in paths if who not in carriers)
    return [{"healthy": healthy}] * (len(healthy) == 2)


def night_round(board, paths):
    rounds = [(who, path) for who, path in paths.items() if set(path) == set(board.place_names)]
    return only([{"character": who, "start": path[0], "end": path[-1]} for who, path in rounds])


def alignment(board, paths):
    times = [t for t in board.time_numbers if not any(with_them(paths, who, t) for who in paths)]
    return only([{"time": t, "character": crowd(paths, "Palace", t)[0]} for t in times])


def pilgrim(board, paths):
    found = []
    for who in paths:
        rites = [
            wave
            for sun, wave in combinations(board.time_numbers, 2)
            if wave > sun + 1
            and all(
                sees(board, paths, who, time, symbol)
                for time, symbol in ((sun, "Sun"), (sun + 1, "Moon"), (wave, "Wave"))
            )
        ]
        found += [{"character": who, "time": min(rites)}] if rites else []
    return only(found)


def sun_and_moon(board, paths):
    leads = {
        t: sum(sees(board, paths, w, t, "Sun") - sees(board, paths, w, t, "Moon") for w in paths)
        for t in board.time_numbers
    }
    return [{"days": tuple(t for t in leads if leads[t] > 0)}] * all(leads.values())


def bodyguard(board, paths):
    return only(
        [
            {"character": who, "place": path[-1]}
            for who, path in paths.items()
            if all(a in board.place(b).adjacent for a, b in zip(path, paths["Regent"], strict=True))
        ]
    )


def throne(board, paths):
    times = [t for t in board.time_numbers if len(crowd(paths, "Palace", t)) == 1]
    return [{"character": crowd(paths, "Palace", t)[0], "time": t} for t in times[1:][-1:]]


def prophet(board, paths):
    heads = {w: [len(with_them(paths, w, t)) for t in board.time_numbers] for w in paths}
    starts = [(w, t) for w, t in everyone(board, paths) if heads[w][t - 1 : t + 2] == [0, 1, 2]]
    return only([{"character": who, "time": time} for who, time in starts])


def alliance(board, paths):
    meetings = {
        (a, b): sum(b in with_them(paths, a, t) for t in board.time_numbers)
        for a, b in combinations(paths, 2)
    }
    return only([{"allies": pair} for pair, count in meetings.items() if count >= 3])


def shadow(board, paths):
    chases = [(a, b) for a, b in permutations(paths, 2) if paths[a][1:] == paths[b][:-1]]
    return only([{"pursuer": a, "quarry": b} for a, b in chases])


def sleeper(board, paths):
    stays = [(who, place, len([*run])) for who in paths for place, run in groupby(paths[who])]
    return only([{"character": who, "place": place} for who, place, times in stays if times >= 4])


def cat(board, paths):
    place, leaders = "Stage", []
    for time in board.time_numbers[:-1]:
        if len(there := crowd(paths, place, time)) == 1:
            leaders += there
            place = paths[there[0]][time]
    return [{"place": place, "character": who} for who in leaders[1:][-1:]]


def switch(board, paths):
    return only(
        [
            {"pair": (a, b), "time": time}
            for (a, b), time in product(combinations(paths, 2), board.time_numbers[1:])
            if paths[a][time - 2 : time] == paths[b][time - 2 : time][::-1]
        ]
    )


def audition(board, paths):
    firsts = {who: path.index("Stage") for who, path in paths.items() if "Stage" in path}
    if len(firsts) == len(set(firsts.values())) >= 4:
        yield {"cast": tuple(sorted(firsts, key=firsts.get)[:4])}


def ghost(board, paths):
    ends = {
        walk[-1]
        for walk in walks(board)
        if not any(crowd(paths, place, time) for time, place in enumerate(walk, 1))
    }
    return only([{"place": place} for place in ends])


def go_between(board, paths):
    found = []
    for who in paths.keys() - {"Baroness", "Chauffeur"}:
        takes, gives = (
            [t for t in board.time_numbers if with_them(paths, who, t) == [other]]
            for other in ("Baroness", "Chauffeur")
        )
        if takes and gives and takes[0] < gives[-1]:
            found.append({"character": who, "time": takes[0]})
    return only(found)


def frost(board, paths):
    """The sample file of that name."""
    stays = {
        (w, t) for w, t in everyone(board, paths) if t > 1 and paths[w][t - 1] == paths[w][t - 2]
    }
    found = []
    for culprit in paths:
        meetings = [
            (w, t) for w, t in everyone(board, paths) if with_them(paths, w, t) == [culprit]
        ]
        frozen = {(who, later) for who, t in meetings for later in board.time_numbers[t:]}
        if frozen and frozen == stays:
            victims = tuple(who for who in paths if (who, board.times) in frozen)
            found.append({"culprit": culprit, "victims": victims})
    return only(found)


def answers_of(board, scenario, paths):
    return list(globals()[scenario.replace("-", "_")](board, paths))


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
