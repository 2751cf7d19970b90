"""From a table's options to its case. The solver is imported late, so that a server starts fast."""

from base64 import b64encode
from random import Random
from typing import Any

from tabletime.core import BadInput, Library, Upload
from tabletime.core.codec import adapter, to_data, to_json
from tabletime.files import load_chosen, read_bytes
from tabletime.games.kronologic.cases.campaign import TITLES, campaign_case, guided_case
from tabletime.games.kronologic.cases.challenge import unseal
from tabletime.games.kronologic.cases.daily import ROTA, daily_case, read_day
from tabletime.games.kronologic.loader.scenario_file import scenario_data
from tabletime.games.kronologic.model.case import Case
from tabletime.games.kronologic.model.options import Options, Origin, Setup
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.boards import BOARDS
from tabletime.games.kronologic.rules.ruleset import ruleset_of
from tabletime.games.kronologic.rules.scenarios import (
    BOX,
    SCENARIOS,
    board_of,
    find_scenario,
    names_a_file,
    scenario_of,
)
from tabletime.games.kronologic.wire import catalogue as wire

STOCK_KEYS = tuple(f"{scenario}/1" for scenario in BOX)
"""Other scenarios and levels are stocked once a lobby asks for them."""

_SOURCES = ("campaign", "daily", "case", "guided", "challenge")

# The highest par at level 3 that each group takes.
_GROUPS: tuple[tuple[float, wire.Group], ...] = ((6.5, "easy"), (8, "medium"), (999, "hard"))


def scenario_entry(scenario: Scenario) -> wire.ScenarioEntry:
    """Its levels must be known."""
    board = board_of(scenario)
    ruleset, levels = ruleset_of(board, scenario), enumerate(scenario.levels or (), 1)
    group = next(group for most, group in _GROUPS if _usual_par(scenario) <= most)
    return wire.ScenarioEntry(
        board.id,
        ruleset.briefing,
        tuple(wire.LevelEntry(number, tier.given, tier.medals) for number, tier in levels),
        "box" if ruleset.stored in BOX else group,
    )


def _usual_par(scenario: Scenario) -> float:
    return sum(scenario.levels[2].par) / 2 if scenario.levels else 0


def catalogue() -> wire.Catalogue:
    listed = sorted(SCENARIOS.values(), key=lambda s: 0 if s.id in BOX else _usual_par(s))
    scenarios = tuple(map(scenario_entry, listed))
    campaign = []
    for number, title in enumerate(TITLES, 1):
        case = campaign_case(number)
        campaign.append(
            wire.CampaignEntry(
                number, title, scenario_of(case.scenario).id, case.level or 1, case.par, case.medals
            )
        )
    return wire.Catalogue(tuple(BOARDS.values()), scenarios, tuple(campaign), ROTA)


def labels(options: Options, library: Library) -> tuple[str, ...]:
    """Checks the options, and describes them for the lobby."""
    check_one_source(options)
    scenario = chosen_scenario(options.scenario, library)
    if options.daily is not None:
        day = read_day(options.daily)
        entry, origin = ROTA[day.weekday()], Origin("daily", daily=day.isoformat())
        return _labels(origin, SCENARIOS[entry.scenario].title, entry.level, options)
    if _sources(options):
        return setup_labels(prepare(options, library, Random(), None))
    source = ("Scenario from a file",) if names_a_file(options.scenario) else ()
    return (*source, *_labels(Origin("fresh"), scenario.title, options.level, options))


def setup_labels(setup: Setup) -> tuple[str, ...]:
    title = ruleset_of(setup.case.board, setup.case.scenario).briefing.title
    return _labels(setup.origin, title, setup.case.level, setup)


def _labels(
    origin: Origin, scenario: str, level: int | None, table: Options | Setup
) -> tuple[str, ...]:
    source = {
        "daily": f"Daily case of {origin.daily}",
        "campaign": f"Campaign case {origin.campaign}",
        "file": origin.title or "Case from a file",
        "challenge": origin.title or "A challenge",
        "guided": "Guided case",
    }.get(origin.kind)
    extras = {
        f"Level {level}": level,
        "Practice": table.practice,
        "Hints allowed": table.hints,
        f"{table.answer_timer} s to answer": table.answer_timer,
    }
    return (*filter(None, [source]), scenario, *(label for label, on in extras.items() if on))


def prepare(options: Options, library: Library, rng: Random, stocked: str | None) -> Setup:
    challenger = None
    if options.challenge is None:
        case, origin = _choose(options, library, rng, stocked)
    else:
        case, origin, challenger = unseal(options.challenge)
    # Each of these has one medal to give, and a game against rivals spends it as surely as any.
    table_medals = origin.kind in ("campaign", "daily")
    return Setup(
        case,
        origin,
        options.practice,
        options.hints,
        options.answer_timer,
        challenger,
        table_medals,
    )


def _choose(
    options: Options, library: Library, rng: Random, stocked: str | None
) -> tuple[Case, Origin]:
    if options.campaign is not None:
        case = campaign_case(options.campaign)
        return case, Origin("campaign", TITLES[options.campaign - 1], campaign=options.campaign)
    if options.case is not None:
        case = _from_file(options.case, library)
        return case, Origin("file", case.title)
    if options.guided:
        return guided_case(), Origin("guided")
    if options.daily is not None:
        day = read_day(options.daily)
        return daily_case(day), Origin("daily", daily=day.isoformat())
    if stocked:
        return adapter(Case).validate_json(stocked), Origin("fresh")

    from tabletime.games.kronologic.cases.authored import with_levels
    from tabletime.games.kronologic.cases.generator import make_case

    scenario = with_levels(chosen_scenario(options.scenario, library))
    return make_case(scenario, options.level, rng.getrandbits(128)), Origin("fresh")


def options_again(options: dict[str, Any], setup: Setup) -> dict[str, Any]:
    """A case is spent once its solution is out, so a rematch is a fresh one of the same kind."""
    kept = {key: value for key, value in options.items() if key not in (*_SOURCES, "practice")}
    if setup.origin.kind == "fresh":
        return kept
    return kept | {"scenario": _as_option(setup.case), "level": setup.case.level or 1}


def _as_option(case: Case) -> object:
    """The case's scenario on the case's board: its id if that says it all, or else a file."""
    scenario = scenario_of(case.scenario)
    if case.board != board_of(scenario):
        scenario = scenario.model_copy(update={"board": case.board, "levels": None})
    elif isinstance(case.scenario, str):
        return case.scenario
    text = to_json(scenario_data(scenario))
    return to_data(Upload(f"{scenario.id}.json", b64encode(text.encode()).decode()))


def stock_key(options: Options) -> str | None:
    if _sources(options) or not isinstance(options.scenario, str) or names_a_file(options.scenario):
        return None
    return f"{find_scenario(options.scenario).id}/{options.level}"


def make_stock(key: str, rng: Random) -> str:
    from tabletime.games.kronologic.cases.rating import make_rated_case

    scenario, _, level = key.partition("/")
    return to_json(make_rated_case(SCENARIOS[scenario], int(level), rng.getrandbits(128)))


def chosen_scenario(chosen: Upload | str, library: Library) -> Scenario:
    """A built-in one by its id, or one from a file."""
    if isinstance(chosen, str) and not names_a_file(chosen):
        return find_scenario(chosen)

    from tabletime.games.kronologic.cases.authored import load_scenario

    return load_scenario(chosen, library)


def _sources(options: Options) -> list[str]:
    # By identity, as campaign 0 is a choice, if a bad one.
    return [
        n for n in _SOURCES if (value := getattr(options, n)) is not None and value is not False
    ]


def check_one_source(options: Options) -> None:
    if len(sources := _sources(options)) > 1:
        raise BadInput(f"Choose only one of these options: {', '.join(sources)}.")


def _from_file(file: Upload | str, library: Library) -> Case:
    from tabletime.games.kronologic.cases.generator import read_proved_case

    return read_proved_case(read_bytes(*load_chosen(file, library, "case file")))
