"""From a table's options to its case. The solver is imported late, so that a server starts fast."""

from random import Random

from tabletime.core import BadInput, Library, Upload
from tabletime.core.codec import adapter, to_json
from tabletime.files import load_chosen, read_bytes
from tabletime.games.kronologic.cases.campaign import TITLES, campaign_case, guided_case
from tabletime.games.kronologic.cases.daily import ROTA, read_day
from tabletime.games.kronologic.model.case import Case
from tabletime.games.kronologic.model.options import Options, Origin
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

# The highest par at level 3 that each group takes.
_GROUPS: tuple[tuple[float, wire.Group], ...] = ((7.5, "easy"), (9.5, "medium"), (999, "hard"))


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
    _check_one_source(options)
    scenario: str | Scenario = chosen_scenario(options.scenario, library)
    level: int | None = options.level
    source = ["Scenario from a file"] if names_a_file(options.scenario) else []
    if options.daily is not None:
        day = read_day(options.daily)
        scenario, level = ROTA[day.weekday()].scenario, ROTA[day.weekday()].level
        source = [f"Daily case of {day}"]
    elif options.campaign is not None:
        case = campaign_case(options.campaign)
        scenario, level, source = case.scenario, case.level, [f"Campaign case {options.campaign}"]
    elif options.case is not None:
        case = _from_file(options.case, library)
        scenario, level, source = case.scenario, case.level, ["Case from a file"]
    elif options.guided:
        scenario, level, source = guided_case().scenario, None, ["Guided case"]
    extras = {
        f"Level {level}": level,
        "Practice": options.practice,
        "Hints allowed": options.hints,
        f"{options.answer_timer} s to answer": options.answer_timer,
    }
    return (*source, scenario_of(scenario).title, *(label for label, on in extras.items() if on))


def choose(
    options: Options, library: Library, rng: Random, stocked: str | None
) -> tuple[Case, Origin]:
    if options.campaign is not None:
        case = campaign_case(options.campaign)
        return case, Origin("campaign", TITLES[options.campaign - 1], campaign=options.campaign)
    if options.case is not None:
        return _from_file(options.case, library), Origin("file")
    if options.guided:
        return guided_case(), Origin("guided")
    if options.daily is None and stocked:
        return adapter(Case).validate_json(stocked), Origin("fresh")

    from tabletime.games.kronologic.cases.generator import make_case

    if options.daily is None:
        from tabletime.games.kronologic.cases.authored import with_levels

        scenario = with_levels(chosen_scenario(options.scenario, library))
        return make_case(scenario, options.level, rng.getrandbits(128)), Origin("fresh")
    day = read_day(options.daily)
    entry = ROTA[day.weekday()]
    case = make_case(SCENARIOS[entry.scenario], entry.level, day.toordinal())
    return case, Origin("daily", daily=day.isoformat())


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
    chosen = [name for name in ("campaign", "daily", "case") if getattr(options, name) is not None]
    return [*chosen, "guided"] if options.guided else chosen


def _check_one_source(options: Options) -> None:
    if len(sources := _sources(options)) > 1:
        raise BadInput(f"Choose only one of these options: {', '.join(sources)}.")


def _from_file(file: Upload | str, library: Library) -> Case:
    from tabletime.games.kronologic.cases.generator import read_proved_case

    return read_proved_case(read_bytes(*load_chosen(file, library, "case file")))
